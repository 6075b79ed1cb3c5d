package dev.thicket.server.http;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.Set;
import org.springframework.context.annotation.Configuration;
import org.springframework.format.FormatterRegistry;
import org.springframework.web.servlet.config.annotation.WebMvcConfigurer;

/** Query parameters that list names, which may themselves hold commas. Routes get their values whole. */
@Configuration(proxyBeanMethods = false)
public class NameLists implements WebMvcConfigurer {
    /** Each value is one of the known names, or else names with commas between. */
    public static List<String> split(Collection<String> values, Set<String> known) {
        List<String> names = new ArrayList<>();
        for (String value : values) {
            if (known.contains(value)) {
                names.add(value);
            } else {
                Arrays.stream(value.split(","))
                        .map(String::strip)
                        .filter(name -> !name.isEmpty())
                        .forEach(names::add);
            }
        }
        return names;
    }

    @Override
    public void addFormatters(FormatterRegistry registry) {
        registry.addConverter(String.class, List.class, value -> List.of(value));
    }
}
