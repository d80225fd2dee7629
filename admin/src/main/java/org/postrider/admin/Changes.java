package org.postrider.admin;

import java.util.List;
import org.postrider.model.definition.Definition;
import org.postrider.model.definition.Key;
import org.postrider.model.text.Words;
import org.postrider.schema.value.MadeIn;

/**
 * The difference between some definitions and the stored ones.
 *
 * @param revision of the stored definitions that it was worked out against
 * @param madeIn who looks after what is added or changed, from then on
 * @param unmentioned stored, but not among the given ones; only pruning deletes them
 * @param warnings what the changes would do to subscriptions
 */
public record Changes(
        long revision,
        MadeIn madeIn,
        List<Change> changes,
        int unchanged,
        List<Key> unmentioned,
        List<String> warnings) {
    public enum Verb {
        ADD,
        CHANGE,
        DELETE
    }

    /**
     * What happens to one definition.
     *
     * @param definition as it will be, or as it was if it is deleted
     * @param difference the lines of its YAML that go and come, each after - or +; then those of its files, each group
     *     after a line with ~ that names the place
     * @param files the names of those of a changed report's files that come, go or change
     */
    public record Change(Verb verb, Definition definition, List<String> difference, List<String> files) {
        Change(Verb verb, Definition definition) {
            this(verb, definition, List.of(), List.of());
        }

        /** How the audit trail names it. */
        String summary() {
            return Words.label(verb) + " " + definition.key()
                    + (files.isEmpty() ? "" : " (" + String.join(", ", files) + ")");
        }
    }

    public List<Definition> of(Verb... verbs) {
        return changes.stream()
                .filter(change -> List.of(verbs).contains(change.verb()))
                .map(Change::definition)
                .toList();
    }
}
