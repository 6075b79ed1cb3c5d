package dev.thicket.server.http;

import io.swagger.v3.oas.models.Components;
import io.swagger.v3.oas.models.OpenAPI;
import io.swagger.v3.oas.models.info.Info;
import io.swagger.v3.oas.models.media.Content;
import io.swagger.v3.oas.models.media.MediaType;
import io.swagger.v3.oas.models.media.Schema;
import io.swagger.v3.oas.models.responses.ApiResponse;
import io.swagger.v3.oas.models.security.SecurityRequirement;
import io.swagger.v3.oas.models.security.SecurityScheme;
import io.swagger.v3.oas.models.servers.Server;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import org.springdoc.core.customizers.OpenApiCustomizer;
import org.springdoc.core.customizers.OperationCustomizer;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;
import org.springframework.util.StringUtils;

/** The parts of the OpenAPI description that do not come from the routes themselves. */
@Configuration(proxyBeanMethods = false)
class ApiDescription {
    @Bean
    OpenAPI thicketApi() {
        return new OpenAPI()
                .info(
                        new Info()
                                .title("Thicket")
                                .version("1")
                                .description(
                                        "A workbench for game AI. Ignore any field, event type or status that you do not know."))
                .servers(List.of(new Server().url("/")))
                .addSecurityItem(new SecurityRequirement().addList("token"))
                .components(new Components()
                        .addSecuritySchemes(
                                "token",
                                new SecurityScheme()
                                        .type(SecurityScheme.Type.HTTP)
                                        .scheme("bearer")
                                        .description(
                                                "An API token. A server for one person, on loopback, needs none.")));
    }

    /** {@code ProjectsController.list} is {@code projectsList}, whatever other controllers call their methods. */
    @Bean
    OperationCustomizer namedAfterTheirController() {
        return (operation, handler) -> {
            String subject = handler.getBeanType().getSimpleName().replaceFirst("Controller$", "");
            operation.setOperationId(StringUtils.uncapitalize(subject)
                    + StringUtils.capitalize(handler.getMethod().getName()));
            operation.setTags(
                    List.of(subject.replaceAll("(?<=.)(?=\\p{Lu})", " ").toLowerCase(Locale.ROOT)));
            operation.getResponses().addApiResponse("default", new ApiResponse().$ref("Problem"));
            return operation;
        };
    }

    @Bean
    OpenApiCustomizer problemResponse() {
        Schema<?> problem = typed("object", "An RFC 9457 problem.")
                .addProperty("title", typed("string", "The status in words."))
                .addProperty("status", typed("integer", "The HTTP status."))
                .addProperty("detail", typed("string", "What is wrong, where, and what would be right."))
                .addProperty("pointer", typed("string", "The JSON pointer of the mistake."))
                .addProperty("line", typed("integer", "The line of the mistake, from 1."))
                .addProperty("column", typed("integer", "The column of the mistake, from 1."));
        problem.addProperty(
                "findings",
                typed("array", "The errors in documents that caused it.").items(new Schema<>().$ref("Finding")));
        problem.setRequired(List.of("title", "status", "detail"));
        Content content = new Content()
                .addMediaType("application/problem+json", new MediaType().schema(new Schema<>().$ref("Problem")));
        return api -> api.getComponents()
                .addSchemas("Problem", problem)
                .addResponses(
                        "Problem",
                        new ApiResponse()
                                .description("The request was refused.")
                                .content(content));
    }

    private static Schema<?> typed(String type, String description) {
        return new Schema<>().types(Set.of(type)).description(description);
    }
}
