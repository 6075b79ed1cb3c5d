-- What follows the first bytes of a long document. H2 holds neighbouring rows in memory together, so rows are kept small.
create table content_piece (
    project_id bigint not null references project (id) on delete cascade,
    digest     varchar(64) not null,
    number     integer not null,
    bytes      bytea not null,
    primary key (project_id, digest, number)
);
