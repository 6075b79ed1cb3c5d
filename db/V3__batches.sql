create table batch (
    id             uuid primary key,
    project_id     bigint not null references project (id) on delete cascade,
    scenario       varchar(255) not null,
    -- JSON: the seeds, each variant's documents, and the limits that its runs are held to.
    plan           varchar not null,
    engine_version varchar(64) not null,
    status         varchar(16) not null,
    reason         varchar,
    -- How many of its seeds, from the first on, have been cut into chunks.
    queued         integer not null,
    -- JSON: the first variant's wins so far, so that a list need not unpack every tally.
    score          varchar not null,
    started_at     timestamp with time zone not null,
    ended_at       timestamp with time zone
);

create index batch_by_start on batch (project_id, started_at);

-- The sums over the seeds counted so far, as gzipped JSON.
create table batch_tally (
    batch_id uuid primary key references batch (id) on delete cascade,
    content  bytea not null
);

-- How each seed of a counted chunk ended, as gzipped JSON. A chunk is counted if, and only if, it is here.
create table batch_chunk (
    batch_id  uuid not null references batch (id) on delete cascade,
    variant   integer not null,
    last_seed bigint not null,
    content   bytea not null,
    primary key (batch_id, variant, last_seed)
);

-- The chunks that wait or are being played, in the columns that db-scheduler asks for.
create table scheduled_tasks (
    task_name            varchar(100) not null,
    task_instance        varchar(100) not null,
    task_data            bytea,
    execution_time       timestamp with time zone not null,
    picked               boolean not null,
    picked_by            varchar(255),
    last_success         timestamp with time zone,
    last_failure         timestamp with time zone,
    consecutive_failures integer,
    last_heartbeat       timestamp with time zone,
    version              bigint not null,
    priority             smallint,
    primary key (task_name, task_instance)
);
