package org.postrider.schema.value;

import java.util.List;

/** A user who has proved who they are, with the groups that the directory gave for them at that moment. */
public record SignIn(String user, List<String> directoryGroups) {}
