package org.postrider.model.settings;

/** Says what a channel delivers, whichever service it uses for that. */
public enum ChannelKind {
    MAIL,
    FILES,
    CHAT,
    OTHER
}
