-- What follows the first bytes of a long document. H2 holds neighbouring rows in memory together, so rows are kept small.
create table content_piece (
    -- No foreign key: the Sweeper deletes these rows after their project.
    project_id bigint not null,
    digest     varchar(64) not null,
    number     integer not null,
    bytes      bytea not null,
    primary key (project_id, digest, number)
);
