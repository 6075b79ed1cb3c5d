package dev.thicket.server.http;

import com.fasterxml.jackson.annotation.JsonIncludeProperties;
import com.fasterxml.jackson.annotation.JsonProperty;
import com.fasterxml.jackson.annotation.JsonSetter;
import com.fasterxml.jackson.annotation.Nulls;
import java.lang.reflect.Constructor;
import java.lang.reflect.RecordComponent;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springframework.boot.jackson.autoconfigure.JsonFactoryBuilderCustomizer;
import org.springframework.boot.jackson.autoconfigure.JsonMapperBuilderCustomizer;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;
import tools.jackson.core.StreamReadConstraints;
import tools.jackson.core.StreamReadFeature;
import tools.jackson.core.StreamWriteConstraints;
import tools.jackson.databind.DeserializationConfig;
import tools.jackson.databind.DeserializationFeature;
import tools.jackson.databind.MapperFeature;
import tools.jackson.databind.cfg.CoercionAction;
import tools.jackson.databind.cfg.CoercionInputShape;
import tools.jackson.databind.cfg.EnumFeature;
import tools.jackson.databind.cfg.MapperConfig;
import tools.jackson.databind.introspect.Annotated;
import tools.jackson.databind.introspect.AnnotatedClass;
import tools.jackson.databind.introspect.AnnotatedParameter;
import tools.jackson.databind.introspect.JacksonAnnotationIntrospector;
import tools.jackson.databind.type.LogicalType;

/** Makes Jackson pass over nothing in a request: no unknown, repeated or missing field, and no value of another type. */
@Configuration(proxyBeanMethods = false)
class StrictJson {
    @Bean
    JsonFactoryBuilderCustomizer nestingLimit(Limits limits) {
        return factory -> factory.streamReadConstraints(StreamReadConstraints.builder()
                        .maxNestingDepth(limits.jsonNesting())
                        .build())
                // An answer may wrap what was read in a few more levels.
                .streamWriteConstraints(StreamWriteConstraints.builder()
                        .maxNestingDepth(2 * limits.jsonNesting())
                        .build());
    }

    @Bean
    JsonMapperBuilderCustomizer strictReading() {
        return mapper -> mapper.enable(StreamReadFeature.STRICT_DUPLICATE_DETECTION)
                .enable(
                        DeserializationFeature.FAIL_ON_UNKNOWN_PROPERTIES,
                        DeserializationFeature.FAIL_ON_IGNORED_PROPERTIES,
                        DeserializationFeature.FAIL_ON_TRAILING_TOKENS)
                .enable(EnumFeature.FAIL_ON_NUMBERS_FOR_ENUMS)
                .disable(DeserializationFeature.ACCEPT_FLOAT_AS_INT)
                .disable(MapperFeature.ALLOW_COERCION_OF_SCALARS)
                .withCoercionConfig(
                        LogicalType.Textual,
                        text -> text.setCoercion(CoercionInputShape.Integer, CoercionAction.Fail)
                                .setCoercion(CoercionInputShape.Float, CoercionAction.Fail)
                                .setCoercion(CoercionInputShape.Boolean, CoercionAction.Fail))
                .annotationIntrospector(new RequiredUnlessNullable());
    }

    /** A component of one of our records must be given, unless it is marked {@code @Nullable}. */
    private static final class RequiredUnlessNullable extends JacksonAnnotationIntrospector {
        @Override
        public JsonSetter.Value findSetterInfo(MapperConfig<?> config, Annotated member) {
            if (member instanceof AnnotatedParameter parameter
                    && parameter.getMember() instanceof Constructor<?> constructor
                    && constructor.getDeclaringClass().isRecord()) {
                boolean optional = constructor.getAnnotatedParameterTypes()[parameter.getIndex()].isAnnotationPresent(
                        Nullable.class);
                boolean list = parameter.getType().isCollectionLikeType();
                return JsonSetter.Value.construct(
                        optional ? Nulls.DEFAULT : Nulls.FAIL, list ? Nulls.FAIL : Nulls.DEFAULT);
            }
            return super.findSetterInfo(config, member);
        }

        /** Has a misspelt field refused at once, before Jackson can complain that the one it stands for is missing. */
        @Override
        public JsonIncludeProperties.Value findPropertyInclusionByName(MapperConfig<?> config, Annotated annotated) {
            if (config instanceof DeserializationConfig
                    && annotated instanceof AnnotatedClass type
                    && type.getRawType().isRecord()) {
                return new Fields(Stream.of(type.getRawType().getRecordComponents())
                        .map(RequiredUnlessNullable::name)
                        .collect(Collectors.toSet()));
            }
            return super.findPropertyInclusionByName(config, annotated);
        }

        private static String name(RecordComponent component) {
            JsonProperty renamed = component.getAccessor().getAnnotation(JsonProperty.class);
            return renamed == null || renamed.value().isEmpty() ? component.getName() : renamed.value();
        }
    }

    private static final class Fields extends JsonIncludeProperties.Value {
        Fields(Set<String> names) {
            super(names);
        }
    }
}
