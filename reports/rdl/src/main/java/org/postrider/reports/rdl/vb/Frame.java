package org.postrider.reports.rdl.vb;

import java.util.Map;

/**
 * The environment in which an expression is evaluated.
 *
 * @param routine the function whose body it is in; empty for the report's own expressions, and for a module variable's
 * @param inCode whether the Code's members need no qualifier, and aggregates are out of reach
 */
record Frame(Host host, boolean inCode, String routine, Map<String, Variable> locals) {}
