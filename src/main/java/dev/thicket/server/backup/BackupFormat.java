package dev.thicket.server.backup;

import tools.jackson.core.StreamReadConstraints;
import tools.jackson.core.StreamWriteFeature;
import tools.jackson.core.json.JsonFactory;
import tools.jackson.databind.DeserializationFeature;
import tools.jackson.databind.json.JsonMapper;

/** A backup is gzipped lines of JSON: a header, then for each table its heading and an array a row, then an end. */
final class BackupFormat {
    /** Raise it when the layout changes, and keep reading the older ones. */
    static final int VERSION = 1;

    /** The header's first field, which holds the version. */
    static final String MARK = "thicketBackup";

    static final String SCHEMA = "schema";
    static final String TABLE = "table";
    static final String COLUMNS = "columns";

    /** The last line's only field, which holds the number of rows. */
    static final String END = "end";

    static final int BUFFER_BYTES = 1 << 16;

    static final JsonMapper JSON = JsonMapper.builder(JsonFactory.builder()
                    .rootValueSeparator("")
                    .streamReadConstraints(StreamReadConstraints.builder()
                            .maxStringLength(Integer.MAX_VALUE)
                            .build())
                    .build())
            .disable(StreamWriteFeature.AUTO_CLOSE_TARGET)
            .disable(DeserializationFeature.FAIL_ON_TRAILING_TOKENS)
            .build();

    private BackupFormat() {}
}
