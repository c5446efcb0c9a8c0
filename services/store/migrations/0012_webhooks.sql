-- Webhook endpoints, and how far each has got. A URL can be a secret, so it stays out of the log.

CREATE TABLE webhooks (
    id           text COLLATE "C" PRIMARY KEY,
    url          text NOT NULL,
    events       text[] NOT NULL,
    group_id     text COLLATE "C",
    format       text NOT NULL,
    created_at   timestamptz NOT NULL,
    -- Everything up to here has been delivered, or was not for this endpoint.
    position     bigint NOT NULL,
    -- The process that is delivering. Another may take over once the time has passed.
    leased_to    text,
    leased_until timestamptz,
    succeeded_at timestamptz,
    failed_at    timestamptz,
    cause        text,
    -- Since the last success.
    failures     integer NOT NULL,
    retry_at     timestamptz,
    -- The receiver answered 410, and is sent nothing more.
    gone         boolean NOT NULL
);
