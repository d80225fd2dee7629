/** The installed delivery plugins, and the channels that this machine's configuration makes of them. */
@NullMarked
package org.postrider.processor.channel;

import org.jspecify.annotations.NullMarked;
