package dev.thicket.server.http;

import java.io.IOException;
import java.time.Duration;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.springframework.context.annotation.Configuration;
import org.springframework.core.io.Resource;
import org.springframework.http.CacheControl;
import org.springframework.web.servlet.config.annotation.ResourceHandlerRegistry;
import org.springframework.web.servlet.config.annotation.ViewControllerRegistry;
import org.springframework.web.servlet.config.annotation.WebMvcConfigurer;
import org.springframework.web.servlet.resource.PathResourceResolver;

/** Serves the built dashboard, and its one page at every URL that is the dashboard's own to route. */
@Configuration(proxyBeanMethods = false)
class Dashboard implements WebMvcConfigurer {
    private static final Pattern NOT_A_PAGE =
            Pattern.compile("(?s)(api|actuator|v3|swagger-ui|webjars)(/.*)?|[^/]*\\.[^/]*");

    @Override
    public void addResourceHandlers(ResourceHandlerRegistry registry) {
        // An asset's name holds a hash of its content.
        registry.addResourceHandler("/assets/**")
                .addResourceLocations("classpath:/static/assets/")
                .setCacheControl(CacheControl.maxAge(Duration.ofDays(365)).immutable());
        registry.addResourceHandler("/**")
                .addResourceLocations("classpath:/static/")
                .setCacheControl(CacheControl.noCache())
                .setUseLastModified(false)
                .resourceChain(false)
                .addResolver(new PageResolver());
    }

    @Override
    public void addViewControllers(ViewControllerRegistry registry) {
        registry.addViewController("/").setViewName("forward:/index.html");
    }

    private static final class PageResolver extends PathResourceResolver {
        @Override
        protected @Nullable Resource getResource(String path, Resource location) throws IOException {
            return super.getResource(NOT_A_PAGE.matcher(path).matches() ? path : "index.html", location);
        }
    }
}
