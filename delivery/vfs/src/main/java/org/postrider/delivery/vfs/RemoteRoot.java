package org.postrider.delivery.vfs;

import java.io.IOException;
import java.util.List;
import java.util.Optional;
import org.apache.commons.vfs2.FileType;
import org.postrider.delivery.api.IdleConnections;
import org.postrider.delivery.api.Settings;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** A folder on a server, and the connections that are kept open to it between deliveries. */
final class RemoteRoot implements Root {
    private static final Logger LOG = LoggerFactory.getLogger(RemoteRoot.class);

    private final Address address;
    private final Settings settings;
    private final IdleConnections<Connection> idle = new IdleConnections<>(Connection::close);

    RemoteRoot(Address address, Settings settings) {
        this.address = address;
        this.settings = settings;
    }

    @Override
    public String describe(List<String> folders, String name) {
        return address.describe(folders, name);
    }

    @Override
    public Folder open(List<String> folders) throws IOException {
        Optional<Connection> kept = idle.take();
        if (kept.isPresent()) {
            try {
                return enter(kept.get(), folders);
            } catch (IOException e) {
                LOG.debug("A kept connection to {} failed, so a new one steps in: {}", address.host(), e.getMessage());
            }
        }
        return enter(connect(), folders);
    }

    @Override
    public void close() {
        idle.close();
    }

    private Connection connect() throws IOException {
        String user = settings.find(FilePlugin.USER).or(address::user).orElseThrow();
        return switch (address.protocol()) {
            case SFTP -> SftpConnection.open(address, user, settings);
            case SMB -> SmbConnection.open(address, user, settings);
            case FTPS -> FtpsConnection.open(address, user, settings);
        };
    }

    private Folder enter(Connection connection, List<String> folders) throws IOException {
        try {
            String root = connection
                    .realFolder(connection.root())
                    .orElseThrow(() -> new IOException("the server has no folder " + connection.root()
                            + " for this login; create it, or mend root"));
            String folder = root;
            for (String name : folders) {
                String path = Connection.child(folder, name);
                folder = findOrMake(connection, path)
                        .filter(real -> Connection.child(real, "").startsWith(Connection.child(root, "")))
                        .orElseThrow(() -> RefusedException.outside(path));
            }
            return new RemoteFolder(connection, folder, () -> idle.keep(connection));
        } catch (IOException | RuntimeException e) {
            connection.close();
            throw e;
        }
    }

    private static Optional<String> findOrMake(Connection connection, String path) throws IOException {
        Optional<String> found = connection.realFolder(path);
        if (found.isPresent()) {
            return found;
        }
        try {
            connection.makeFolder(path);
        } catch (IOException e) {
            // Unless it is a file, another worker was quicker.
            if (connection.type(path) == FileType.IMAGINARY) {
                throw e;
            }
        }
        return connection.realFolder(path);
    }
}
