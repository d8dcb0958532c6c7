-- For those who have seen a case, once its night is erased. It holds nothing about anyone.
CREATE TABLE solutions (
    case_id TEXT PRIMARY KEY,
    body    TEXT NOT NULL
);
