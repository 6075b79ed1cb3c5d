package dev.thicket.server.settings;

import java.lang.reflect.RecordComponent;
import java.util.Locale;
import java.util.Objects;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeSet;
import org.springframework.boot.context.config.ConfigDataEnvironmentPostProcessor;
import org.springframework.boot.context.properties.ConfigurationProperties;
import org.springframework.context.annotation.ClassPathScanningCandidateComponentProvider;
import org.springframework.core.env.ConfigurableEnvironment;
import org.springframework.core.env.Environment;
import org.springframework.core.env.SimpleCommandLinePropertySource;
import org.springframework.core.env.StandardEnvironment;
import org.springframework.core.type.filter.AnnotationTypeFilter;
import org.springframework.util.ClassUtils;

/** The settings under {@code thicket.}. Each is a component of a {@code @ConfigurationProperties} record. */
public final class Settings {
    private Settings() {}

    public static SortedSet<String> names() {
        var scanner = new ClassPathScanningCandidateComponentProvider(false);
        scanner.addIncludeFilter(new AnnotationTypeFilter(ConfigurationProperties.class));
        SortedSet<String> names = new TreeSet<>(Set.of("thicket.data-dir"));
        for (var found : scanner.findCandidateComponents("dev.thicket.server")) {
            Class<?> type = ClassUtils.resolveClassName(
                    Objects.requireNonNull(found.getBeanClassName()), Settings.class.getClassLoader());
            ConfigurationProperties prefix = type.getAnnotation(ConfigurationProperties.class);
            add(prefix.value() + prefix.prefix(), type, names);
        }
        return names;
    }

    /** What a server started here with these flags would have, for a command that starts none. */
    public static Environment read(String... flags) {
        Misspellings.refuseInFlags(flags);
        ConfigurableEnvironment settings = new StandardEnvironment();
        settings.getPropertySources().addFirst(new SimpleCommandLinePropertySource(flags));
        ConfigDataEnvironmentPostProcessor.applyTo(settings);
        Misspellings.refuseIn(settings);
        return settings;
    }

    private static void add(String name, Class<?> type, Set<String> names) {
        if (!type.isRecord()) {
            names.add(name);
            return;
        }
        for (RecordComponent part : type.getRecordComponents()) {
            add(name + "." + part.getName().replaceAll("[A-Z]", "-$0").toLowerCase(Locale.ROOT), part.getType(), names);
        }
    }
}
