package org.postrider.admin;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.security.MessageDigest;
import java.security.SecureRandom;
import java.text.Normalizer;
import java.util.Base64;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.bouncycastle.crypto.generators.Argon2BytesGenerator;
import org.bouncycastle.crypto.params.Argon2Parameters;
import org.postrider.model.text.Secret;

/**
 * Hashes passwords with Argon2id, in the usual text form. Each hash names its own costs, so that those of later ones
 * can be raised.
 */
public final class PasswordHash {
    /** This is the least that OWASP advises. */
    private static final int KIBIBYTES = 19_456;

    private static final int PASSES = 2;
    private static final Pattern FORM =
            Pattern.compile("\\$argon2id\\$v=19\\$m=(\\d{1,7}),t=(\\d{1,3}),p=1\\$([\\w+/]+)\\$([\\w+/]+)");
    private static final Base64.Encoder BASE64 = Base64.getEncoder().withoutPadding();
    private static final SecureRandom RANDOM = new SecureRandom();

    /** No password has this hash. Trying it takes as long as trying a real one, which hides who has an account. */
    public static final String OF_NOBODY = text(new byte[16], new byte[32]);

    private PasswordHash() {}

    static String of(Secret password) {
        byte[] salt = new byte[16];
        RANDOM.nextBytes(salt);
        return text(salt, derive(password, salt, KIBIBYTES, PASSES));
    }

    public static boolean matches(Secret password, String hash) {
        Matcher parts = FORM.matcher(hash);
        return parts.matches()
                && MessageDigest.isEqual(
                        Base64.getDecoder().decode(parts.group(4)),
                        derive(
                                password,
                                Base64.getDecoder().decode(parts.group(3)),
                                Integer.parseInt(parts.group(1)),
                                Integer.parseInt(parts.group(2))));
    }

    private static String text(byte[] salt, byte[] hash) {
        return "$argon2id$v=19$m=" + KIBIBYTES + ",t=" + PASSES + ",p=1$" + BASE64.encodeToString(salt) + "$"
                + BASE64.encodeToString(hash);
    }

    private static byte[] derive(Secret password, byte[] salt, int kibibytes, int passes) {
        var argon = new Argon2BytesGenerator();
        argon.init(new Argon2Parameters.Builder(Argon2Parameters.ARGON2_id)
                .withSalt(salt)
                .withMemoryAsKB(kibibytes)
                .withIterations(passes)
                .build());
        byte[] hash = new byte[32];
        // Keyboards differ in whether an accented letter is one character or two.
        argon.generateBytes(
                Normalizer.normalize(password.reveal(), Normalizer.Form.NFKC).getBytes(UTF_8), hash);
        return hash;
    }
}
