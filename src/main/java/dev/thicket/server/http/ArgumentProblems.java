package dev.thicket.server.http;

import java.util.Arrays;
import java.util.Collection;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import org.springframework.util.ClassUtils;
import org.springframework.validation.FieldError;
import org.springframework.web.bind.MethodArgumentNotValidException;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.method.annotation.MethodArgumentTypeMismatchException;

/** Says in plain words why a value in the path, the query or the body does not fit its Java type or constraint. */
final class ArgumentProblems {
    private ArgumentProblems() {}

    static Problem of(MethodArgumentTypeMismatchException failure) {
        String detail = "\"%s\" must be %s, not \"%s\"."
                .formatted(
                        failure.getName(),
                        expectedInUrl(failure.getRequiredType(), failure.getValue()),
                        failure.getValue());
        boolean namesNothing = failure.getRequiredType() == UUID.class
                && failure.getParameter().hasParameterAnnotation(PathVariable.class);
        return namesNothing ? Problems.notFound(detail) : Problems.badRequest(detail);
    }

    static Problem of(MethodArgumentNotValidException failure) {
        FieldError error = failure.getFieldError();
        if (error == null) {
            return Problems.invalid(failure.getAllErrors().get(0).getDefaultMessage() + ".");
        }
        String rule = error.isBindingFailure()
                ? "must be " + expectedInUrl(failure.getFieldType(error.getField()), error.getRejectedValue())
                : error.getDefaultMessage();
        String detail = "\"%s\" %s, not \"%s\".".formatted(error.getField(), rule, error.getRejectedValue());
        return failure.getParameter().hasParameterAnnotation(RequestBody.class)
                ? Problems.invalidAt("/" + error.getField().replace("]", "").replaceAll("[.\\[]", "/"), detail)
                : Problems.badRequest(detail);
    }

    private static String expectedInUrl(@Nullable Class<?> wanted, @Nullable Object given) {
        return expected(wanted) + (String.valueOf(given).matches("-?\\d+") ? size(wanted) : "");
    }

    /** What to add for a value that is a whole number, and too large. */
    static String size(@Nullable Class<?> wanted) {
        Class<?> type = boxed(wanted);
        return type == Integer.class ? " below 2^31" : type == Long.class ? " below 2^63" : "";
    }

    private static Class<?> boxed(@Nullable Class<?> type) {
        return ClassUtils.resolvePrimitiveIfNecessary(type == null ? Void.class : type);
    }

    static String expected(@Nullable Class<?> wanted) {
        Class<?> type = boxed(wanted);
        if (type == Integer.class || type == Long.class) {
            return "a whole number";
        }
        if (Number.class.isAssignableFrom(type)) {
            return "a number";
        }
        if (type.isEnum()) {
            return "one of "
                    + String.join(
                            ", ",
                            Arrays.stream(type.getEnumConstants())
                                    .map(Object::toString)
                                    .toList());
        }
        if (type.isArray() || Collection.class.isAssignableFrom(type)) {
            return "a list";
        }
        if (type == Boolean.class) {
            return "true or false";
        }
        if (type == UUID.class) {
            return "an id that this server gave out";
        }
        return type == String.class ? "text" : "an object";
    }
}
