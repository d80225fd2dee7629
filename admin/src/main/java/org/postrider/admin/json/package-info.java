/** Results as JSON, the same for {@code --json} and for the HTTP API. Released keys stay. */
@NullMarked
package org.postrider.admin.json;

import org.jspecify.annotations.NullMarked;
