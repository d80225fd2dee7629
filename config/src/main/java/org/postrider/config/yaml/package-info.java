/** YAML as a tree that knows its places, and that collects every mistake instead of stopping at the first. */
@NullMarked
package org.postrider.config.yaml;

import org.jspecify.annotations.NullMarked;
