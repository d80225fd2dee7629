package org.postrider.delivery.vfs;

import java.io.IOException;
import java.io.OutputStream;
import java.util.Collection;
import java.util.List;
import org.apache.commons.vfs2.Capability;
import org.apache.commons.vfs2.FileName;
import org.apache.commons.vfs2.FileObject;
import org.apache.commons.vfs2.FileSystem;
import org.apache.commons.vfs2.FileSystemException;
import org.apache.commons.vfs2.FileSystemOptions;
import org.apache.commons.vfs2.FileType;
import org.apache.commons.vfs2.provider.AbstractFileName;
import org.apache.commons.vfs2.provider.AbstractFileObject;
import org.apache.commons.vfs2.provider.AbstractFileSystem;
import org.apache.commons.vfs2.provider.AbstractOriginatingFileProvider;
import org.apache.commons.vfs2.provider.HostFileNameParser;
import org.jspecify.annotations.Nullable;

/**
 * A connection's files, as Commons VFS sees them. Its own providers would not do: there is none for SMB 2, the one for
 * FTPS checks no host name, and both that and the one for SFTP can take a failure for "no such file".
 */
final class RemoteFiles extends AbstractOriginatingFileProvider {
    private static final List<Capability> CAPABILITIES = List.of(Capability.GET_TYPE, Capability.WRITE_CONTENT);

    private final Connection connection;

    RemoteFiles(Connection connection) {
        this.connection = connection;
        setFileNameParser(new HostFileNameParser(0));
    }

    @Override
    public Collection<Capability> getCapabilities() {
        return CAPABILITIES;
    }

    @Override
    protected FileSystem doCreateFileSystem(FileName root, @Nullable FileSystemOptions options) {
        return new Server(root);
    }

    private final class Server extends AbstractFileSystem {
        Server(FileName root) {
            super(root, null, null);
        }

        @Override
        protected void addCapabilities(Collection<Capability> capabilities) {
            capabilities.addAll(CAPABILITIES);
        }

        @Override
        protected FileObject createFile(AbstractFileName name) throws FileSystemException {
            return new Entry(name, this);
        }
    }

    private final class Entry extends AbstractFileObject<Server> {
        private final String path;

        Entry(AbstractFileName name, Server server) throws FileSystemException {
            super(name, server);
            path = name.getPathDecoded();
        }

        @Override
        protected FileType doGetType() throws IOException {
            return connection.type(path);
        }

        @Override
        protected OutputStream doGetOutputStream(boolean append) throws IOException {
            return connection.create(path);
        }

        @Override
        protected long doGetContentSize() throws FileSystemException {
            throw new FileSystemException("vfs.provider/read-not-readable.error", getName());
        }

        @Override
        protected String[] doListChildren() throws FileSystemException {
            throw new FileSystemException("vfs.provider/read-not-readable.error", getName());
        }
    }
}
