package dev.thicket.server.database;

import com.zaxxer.hikari.HikariDataSource;
import org.springframework.boot.context.properties.ConfigurationProperties;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;
import org.springframework.core.env.Environment;

/** Gives the server its database, migrated before anything can use it. */
@Configuration(proxyBeanMethods = false)
class DatabaseBeans {
    @Bean
    Database database(Environment settings) {
        return Database.open(settings);
    }

    @Bean
    @ConfigurationProperties("spring.datasource.hikari")
    HikariDataSource dataSource(Database database) {
        database.claim();
        database.migrate();
        return database.newPool();
    }
}
