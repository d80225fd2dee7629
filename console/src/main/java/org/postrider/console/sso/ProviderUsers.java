package org.postrider.console.sso;

import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.postrider.admin.ExternalUsers;
import org.postrider.admin.GroupsNamedLikeUsers;
import org.postrider.admin.UserEdit;
import org.postrider.console.access.Roles;
import org.postrider.console.access.Unwelcome;
import org.postrider.console.access.UserNames;
import org.postrider.model.definition.Key;
import org.postrider.model.definition.Kind;
import org.postrider.model.definition.Report;
import org.postrider.model.definition.User;
import org.postrider.model.text.Words;
import org.postrider.schema.value.Identity;
import org.postrider.schema.value.MadeIn;
import org.postrider.schema.value.StoredCatalog;

/**
 * Decides which user each of the provider's people is. It goes by issuer and subject. A name counts only at the first
 * sign-in, and since people can choose their own at some providers, it then opens nothing unless it is proved.
 */
public final class ProviderUsers {
    private static final String WHO = "the provider";
    private static final Duration BETWEEN_ROUNDS = Duration.ofMinutes(15);

    private final ExternalUsers users;
    private final Roles roles;
    private final boolean hasDirectory;

    public ProviderUsers(ExternalUsers users, Roles roles, boolean hasDirectory) {
        this.users = users;
        this.roles = roles;
        this.hasDirectory = hasDirectory;
    }

    /**
     * A provider does not tell who has left, so a site can count as a leaver whoever has not signed in for too long.
     * Returns how long this can be left.
     */
    public Duration lapse(@Nullable Duration disableAfter) {
        if (disableAfter != null) {
            users.run(WHO, edit -> lapse(edit, disableAfter));
        }
        return BETWEEN_ROUNDS;
    }

    /**
     * Stores what the provider says of somebody, and returns the name of their user.
     *
     * @throws Unwelcome if they are no user, and cannot become one
     */
    String admit(Claims claims) {
        if (claims.subject().length() > Identity.LONGEST_ID) {
            throw new Unwelcome(null, "the provider's id for you is longer than OpenID Connect allows");
        }
        String issuer = claims.settings().issuer();
        List<String> groups = claims.groups();
        return users.change(WHO, edit -> {
            String name = edit.findSubject(issuer, claims.subject())
                    .map(Identity::user)
                    .orElseGet(() -> welcome(edit, claims));
            boolean definesUser = isOnlyKnownHere(edit, name);
            edit.save(new Identity(name, issuer, claims.subject(), definesUser, groups, edit.now()));
            if (definesUser) {
                edit.save(new User(name, claims.email(), withoutOtherUsers(edit, groups, name), false));
                edit.forget(name, Identity.DIRECTORY);
            }
            return name;
        });
    }

    /** Leaves out the groups that would pass for another user. They still count for a role, which tells the two apart. */
    private static List<String> withoutOtherUsers(UserEdit edit, List<String> groups, String name) {
        List<String> left = GroupsNamedLikeUsers.in(edit.catalog()).among(groups, name);
        if (!left.isEmpty()) {
            edit.audit(
                    WHO,
                    "does not give " + new Key(Kind.USER, name) + " the " + Words.cut(Words.named("group", left), 400)
                            + ", since a user has that name; if it is meant, list it among the groups of a user in a file");
        }
        return groups.stream().filter(it -> !left.contains(it)).toList();
    }

    private static void lapse(UserEdit edit, Duration disableAfter) {
        for (Identity identity : edit.allIdentities()) {
            if (identity.lapsesAt(disableAfter)
                    .filter(end -> !end.isAfter(edit.now()))
                    .isPresent()) {
                if (identity.definesUser()) {
                    edit.disable(identity.user());
                }
                edit.lapse(identity, WHO);
            }
        }
    }

    /** Returns the name for somebody who signs in for the first time. */
    private String welcome(UserEdit edit, Claims claims) {
        String name = UserNames.spelling(edit.catalog(), claims.name());
        String email = claims.email();
        Optional<User> existing = edit.catalog().findUser(name);
        if (existing.isPresent()) {
            checkIsSamePerson(edit, existing.get(), claims);
            edit.audit(WHO, "linked " + existing.get().key() + " to subject " + Words.quote(claims.subject()));
        } else if (!claims.settings().trustNames()
                && !name.equalsIgnoreCase(email)
                && opensSomething(edit.catalog(), name)) {
            throw unwelcome(
                    claims,
                    "the name " + Words.quote(name) + " has rights here, and nothing proves that it is yours;"
                            + " ask an admin to set console.oidc.trustNames, or to define that user and link you with postrider identity");
        } else if (email != null && edit.catalog().isDisabledAddress(email)) {
            throw unwelcome(claims, email + " is the address of a disabled user; ask an admin");
        } else if (roles.given(name, claims.groups()).isEmpty()) {
            throw unwelcome(
                    claims,
                    Words.quote(name) + " has no role here: " + claims.hintAboutGroups()
                            + "; ask an admin to add you to console.roles");
        }
        return name;
    }

    private static void checkIsSamePerson(UserEdit edit, User user, Claims claims) {
        String email = claims.email();
        boolean isProved = claims.settings().trustNames() || (email != null && email.equalsIgnoreCase(user.email()));
        boolean isTaken = edit.hasPassword(user.name())
                || edit.identitiesOf(user.name()).stream().anyMatch(it -> !it.isInDirectory());
        if (!isProved || isTaken || user.disabled()) {
            throw unwelcome(
                    claims,
                    "there is a " + user.key()
                            + " already; if that is you, ask an admin to link you with postrider identity");
        }
    }

    /** Viewers and publishers do not tell users from groups, so a group's name would open what the group may see. */
    private boolean opensSomething(StoredCatalog catalog, String name) {
        Stream<String> ofFolders = catalog.folders().holders();
        Stream<String> ofReports = catalog.mentioning(Kind.REPORT, "viewers").stream()
                .flatMap(it -> Stream.ofNullable(((Report) it).viewers()))
                .flatMap(List::stream);
        Stream<String> groups = catalog.all(Kind.USER).stream().flatMap(it -> ((User) it).groups().stream());
        return roles.given(name, List.of(name)).isPresent()
                || Stream.of(ofFolders, ofReports, groups).flatMap(it -> it).anyMatch(name::equalsIgnoreCase);
    }

    /** A file or the directory keeps the say over a user whom it defines. */
    private boolean isOnlyKnownHere(UserEdit edit, String name) {
        var key = new Key(Kind.USER, name);
        return !edit.catalog().contains(key)
                || edit.isDefinedByProvider(name)
                || (!hasDirectory && edit.catalog().isMadeIn(MadeIn.DIRECTORY, key));
    }

    private static Unwelcome unwelcome(Claims claims, String reason) {
        return new Unwelcome(null, reason + " (your subject is " + Words.quote(claims.subject()) + ")");
    }
}
