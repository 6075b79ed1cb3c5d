package dev.thicket.server.project.folder;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.thicket.server.access.Permissions;
import dev.thicket.server.http.Limits;
import dev.thicket.server.project.Changes;
import dev.thicket.server.project.Projects;
import java.io.IOException;
import java.io.UncheckedIOException;
import org.springframework.beans.factory.SmartInitializingSingleton;
import org.springframework.core.io.Resource;
import org.springframework.core.io.support.PathMatchingResourcePatternResolver;
import org.springframework.dao.DuplicateKeyException;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;
import org.springframework.transaction.support.TransactionTemplate;
import org.springframework.util.StringUtils;

/**
 * Installs the sample project in a new database, and never again, so that edits to it and its deletion last. It does so
 * before the port opens, so a server that answers has them.
 */
@Component
class Samples implements SmartInitializingSingleton {
    private static final String NAME = Permissions.SAMPLES;

    private final Projects projects;
    private final Changes changes;
    private final JdbcClient database;
    private final TransactionTemplate transactions;

    Samples(Projects projects, Changes changes, JdbcClient database, TransactionTemplate transactions) {
        this.projects = projects;
        this.changes = changes;
        this.database = database;
        this.transactions = transactions;
    }

    @Override
    public void afterSingletonsInstantiated() {
        transactions.executeWithoutResult(transaction -> {
            if (claim()) {
                projects.create(NAME);
                changes.make(NAME, new Import(packaged())::applyTo);
            } else {
                transaction.setRollbackOnly();
            }
        });
    }

    /** Of several servers that start on one database, only one succeeds. */
    private boolean claim() {
        try {
            return database.sql("insert into milestone (name) values (?)")
                            .param(NAME)
                            .update()
                    == 1;
        } catch (DuplicateKeyException installed) {
            return false;
        }
    }

    private static Upload packaged() {
        Upload upload = new Upload(Limits.NONE);
        try {

            for (Resource file :
                    new PathMatchingResourcePatternResolver().getResources("classpath*:" + NAME + "/**/*.*")) {
                String url = file.getURL().toString();

                upload.addFile(
                        StringUtils.uriDecode(url.substring(url.lastIndexOf("/" + NAME + "/") + 1), UTF_8),
                        file.getContentAsByteArray());
            }
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
        return upload;
    }
}
