package org.postrider.admin;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.postrider.model.definition.Catalog;
import org.postrider.model.definition.Key;
import org.postrider.model.definition.Kind;
import org.postrider.model.definition.Report;
import org.postrider.model.definition.User;
import org.postrider.model.text.Words;
import org.postrider.schema.value.MadeIn;
import org.postrider.schema.value.StoredCatalog;

/**
 * Finds the groups of the directory or a provider that have a user's name. Viewers and publishers do not tell users from
 * groups, so their members would have that user's rights. A file says that this is meant by giving somebody the group.
 */
public final class GroupsNamedLikeUsers {
    private static final int LONGEST_LIST = 200;

    private final Catalog catalog;
    private final Predicate<Key> isInFiles;

    private GroupsNamedLikeUsers(Catalog catalog, Predicate<Key> isInFiles) {
        this.catalog = catalog;
        this.isInFiles = isInFiles;
    }

    public static GroupsNamedLikeUsers in(StoredCatalog stored) {
        return new GroupsNamedLikeUsers(stored, key -> stored.isMadeIn(MadeIn.FILES, key));
    }

    /** Gives a warning for each such group that would open something once some files are applied. */
    static Stream<String> warnings(StoredCatalog stored, Catalog given, Catalog after) {
        var groups = new GroupsNamedLikeUsers(after, key -> given.contains(key) || stored.isMadeIn(MadeIn.FILES, key));
        Map<String, List<String>> members = new TreeMap<>();
        groups.users()
                .forEach(user -> groups.among(user.groups(), user.name())
                        .forEach(group -> members.computeIfAbsent(group, it -> new ArrayList<>())
                                .add(user.name())));
        return members.entrySet().stream()
                .filter(it -> groups.hasRights(it.getKey()))
                .map(it -> new Key(Kind.USER, it.getKey()) + " shares their rights with "
                        + Words.cut(String.join(", ", it.getValue()), LONGEST_LIST)
                        + ", whom the directory or single sign-on has put into a group of that name; rename the user"
                        + " or the group, or, if that is meant, list it among the groups of a user in these files");
    }

    /** Returns those of somebody's groups that have another user's name. */
    public List<String> among(List<String> groups, String member) {
        return groups.stream()
                .filter(group -> !group.equals(member) && catalog.contains(new Key(Kind.USER, group)))
                .filter(group -> users().noneMatch(
                                it -> isInFiles.test(it.key()) && it.groups().contains(group)))
                .toList();
    }

    private Stream<User> users() {
        return catalog.all(Kind.USER).stream().map(User.class::cast);
    }

    private boolean hasRights(String name) {
        return catalog.folders().holders().anyMatch(name::equals)
                || catalog.all(Kind.REPORT).stream()
                        .flatMap(it -> Stream.ofNullable(((Report) it).viewers()))
                        .anyMatch(viewers -> viewers.contains(name));
    }
}
