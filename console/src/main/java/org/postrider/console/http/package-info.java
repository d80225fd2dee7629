/** This package has what pages, the API, SOAP and metrics share: the server, its routes, and reading requests within limits. */
@NullMarked
package org.postrider.console.http;

import org.jspecify.annotations.NullMarked;
