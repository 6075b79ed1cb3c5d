package dev.thicket.server.backup;

import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Types;
import java.time.Instant;
import java.time.OffsetDateTime;
import java.time.ZoneOffset;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JsonGenerator;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;

/**
 * A column, and how its values are written in a backup: alike whichever database they come from.
 *
 * @param isLarge whether a value can be as large as a request
 */
record Column(String stored, Kind kind, boolean isIdentity, boolean isLarge) {
    private static final int SMALL = 4096;

    enum Kind {
        FLAG,
        WHOLE,
        REAL,
        MOMENT,
        ID,
        BYTES,
        TEXT
    }

    static Column describedBy(ResultSet description) throws SQLException {
        Kind kind = kindOf(description.getInt("DATA_TYPE"), Table.neutral(description.getString("TYPE_NAME")));
        return new Column(
                description.getString("COLUMN_NAME"),
                kind,
                description.getString("IS_AUTOINCREMENT").equals("YES"),
                description.getInt("COLUMN_SIZE") > SMALL);
    }

    String name() {
        return Table.neutral(stored);
    }

    String quoted() {
        return Table.quote(stored);
    }

    void write(ResultSet row, int index, JsonGenerator json) throws SQLException {
        Object value = kind == Kind.BYTES ? row.getBytes(index) : row.getObject(index);
        if (value == null) {
            json.writeNull();
            return;
        }
        switch (kind) {
            case FLAG -> json.writeBoolean(row.getBoolean(index));
            case WHOLE -> json.writeNumber(row.getLong(index));
            case REAL -> json.writeNumber(row.getDouble(index));
            case MOMENT ->
                json.writeString(
                        row.getObject(index, OffsetDateTime.class).toInstant().toString());
            case BYTES -> json.writeBinary((byte[]) value);
            case ID, TEXT -> json.writeString(value.toString());
        }
    }

    /** The value at the parser's current token, as JDBC takes it. */
    @Nullable
    Object read(JsonParser json) {
        if (json.hasToken(JsonToken.VALUE_NULL)) {
            return null;
        }
        return switch (kind) {
            case FLAG -> json.getBooleanValue();
            case WHOLE -> json.getLongValue();
            case REAL -> Double.valueOf(json.getString());
            case MOMENT -> Instant.parse(json.getString()).atOffset(ZoneOffset.UTC);
            case ID -> UUID.fromString(json.getString());
            case BYTES -> json.getBinaryValue();
            case TEXT -> json.getString();
        };
    }

    private static Kind kindOf(int type, String typeName) {
        if (typeName.equals("uuid")) {
            return Kind.ID;
        }
        return switch (type) {
            case Types.BOOLEAN, Types.BIT -> Kind.FLAG;
            case Types.SMALLINT, Types.INTEGER, Types.BIGINT -> Kind.WHOLE;
            case Types.REAL, Types.FLOAT, Types.DOUBLE -> Kind.REAL;
            case Types.TIMESTAMP, Types.TIMESTAMP_WITH_TIMEZONE -> Kind.MOMENT;
            case Types.BINARY, Types.VARBINARY -> Kind.BYTES;
            default -> Kind.TEXT;
        };
    }
}
