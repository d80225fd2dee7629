package org.postrider.console.access;

import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.postrider.admin.ApplyOperation;
import org.postrider.admin.Inspector;
import org.postrider.model.definition.Definition;
import org.postrider.model.definition.Key;
import org.postrider.model.definition.User;
import org.postrider.model.text.Secret;
import org.postrider.schema.value.MadeIn;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Keeps a definition for each person who has come through the directory and whom no file defines. Processors check
 * those, so that a report never waits for the directory.
 */
public final class DirectoryUsers {
    private static final Logger LOG = LoggerFactory.getLogger(DirectoryUsers.class);
    private static final String WHO = "the directory";
    private static final Duration BETWEEN_ROUNDS = Duration.ofMinutes(15);

    private final Inspector inspector;
    private final ApplyOperation applying;
    private final Directory directory;

    public DirectoryUsers(Inspector inspector, ApplyOperation applying, Directory directory) {
        this.inspector = inspector;
        this.applying = applying;
        this.directory = directory;
    }

    /** Follows changes of groups and addresses, and disables whoever has left. Returns how long it can be left. */
    public Duration refresh() {
        List<User> known = inspector.catalog().madeIn(MadeIn.DIRECTORY).stream()
                .map(User.class::cast)
                .toList();
        try {
            // Only changes are saved, so that a slow round does not undo what a sign-in has stored meanwhile.
            Set<User> before = Set.copyOf(known);
            save((known.isEmpty() ? known : directory.refreshed(known))
                    .stream().filter(it -> !before.contains(it)).toList());
        } catch (IOException e) {
            LOG.warn("Users keep their groups for now, because {}", e.getMessage());
        }
        return BETWEEN_ROUNDS;
    }

    /** Returns the person under the name of an existing user, if the two names differ in letter case alone. */
    Optional<User> signIn(String typed, Secret password) throws IOException {
        return directory
                .signIn(typed, password)
                .filter(person -> !person.disabled())
                .map(person -> person.named(Authenticator.spelling(inspector.catalog(), Key.checkName(person.name()))));
    }

    void save(List<User> people) {
        applying.change(
                stored -> applying.planEdit(
                        stored,
                        MadeIn.DIRECTORY,
                        people.stream()
                                .filter(it -> !stored.isMadeIn(MadeIn.FILES, it.key()))
                                .map(Definition.class::cast)
                                .toList(),
                        List.of()),
                WHO);
    }
}
