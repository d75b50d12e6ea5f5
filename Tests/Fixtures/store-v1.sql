PRAGMA application_id = 1165513577;
PRAGMA user_version = 1;
PRAGMA foreign_keys=OFF;
BEGIN TRANSACTION;
CREATE TABLE expenses (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    date TEXT NOT NULL,        -- YYYY-MM-DD
    amount INTEGER NOT NULL,   -- minor units, such as cents; money out is positive
    currency TEXT NOT NULL,
    original_amount INTEGER,   -- as paid, where that was in another currency
    original_currency TEXT,
    name TEXT,
    category TEXT,
    notes TEXT,
    is_business INTEGER NOT NULL DEFAULT 0,
    account TEXT,
    tags TEXT,                 -- separated by commas
    kind TEXT,                 -- expense, income or transfer; NULL is decided at each build
    extra TEXT,                -- a statement's other columns, as a JSON object
    edited TEXT,               -- the fields set by hand, separated by commas
    statement_account INTEGER REFERENCES accounts,
    statement_key INTEGER      -- a fingerprint of the row as the bank wrote it
);
INSERT INTO expenses VALUES(1,'2025-03-01',-200000,'USD',NULL,NULL,'Acme',NULL,'March pay',0,'Checking',NULL,NULL,'{"method":"transfer"}',NULL,1,-4554200892934236202);
INSERT INTO expenses VALUES(2,'2025-03-03',200,'USD',NULL,NULL,'Bus',NULL,NULL,0,'Checking',NULL,NULL,'{"method":"card"}',NULL,1,7408136901912511485);
INSERT INTO expenses VALUES(3,'2025-03-03',200,'USD',NULL,NULL,'Bus',NULL,NULL,0,'Checking',NULL,NULL,'{"method":"card"}',NULL,1,7408136901912511485);
INSERT INTO expenses VALUES(4,'2025-03-04',500,'USD',NULL,NULL,'Café Noël','Food:Coffee','table 4',0,'Checking',NULL,NULL,'{"method":"card"}','amount,category,name',1,7908297229306590372);
INSERT INTO expenses VALUES(6,'2025-03-15',700,'USD',NULL,NULL,'Stall',NULL,NULL,0,NULL,'market','expense',NULL,'name,tags',NULL,NULL);
CREATE TABLE accounts (
    id INTEGER PRIMARY KEY,
    name TEXT NOT NULL UNIQUE,
    options TEXT NOT NULL      -- the flags of its last import, as a JSON object
);
INSERT INTO accounts VALUES(1,'Checking','{"columns":"name=2,notes=3","decimal":"point","layout":"f6d491291ab24580","spending":"negative"}');
CREATE TABLE imports (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    date TEXT NOT NULL,
    account TEXT NOT NULL,
    files TEXT NOT NULL,
    rows_read INTEGER NOT NULL,
    rows_added INTEGER NOT NULL,
    options TEXT NOT NULL      -- what the account remembered afterwards
);
INSERT INTO imports VALUES(1,'2025-03-15','Checking','march.csv',5,5,'{"columns":"name=2,notes=3","decimal":"point","layout":"f6d491291ab24580","spending":"negative"}');
CREATE TABLE import_rows (     -- the runs of ids that each import held
    import INTEGER NOT NULL REFERENCES imports,
    first_id INTEGER NOT NULL,
    last_id INTEGER NOT NULL
);
INSERT INTO import_rows VALUES(1,1,5);
CREATE TABLE deleted_rows (    -- imported rows that must not come back
    id INTEGER PRIMARY KEY,
    statement_account INTEGER NOT NULL REFERENCES accounts,
    statement_key INTEGER NOT NULL
);
INSERT INTO deleted_rows VALUES(5,1,2729939163174043696);
DELETE FROM sqlite_sequence;
INSERT INTO sqlite_sequence VALUES('expenses',6);
INSERT INTO sqlite_sequence VALUES('imports',1);
CREATE INDEX expenses_by_date ON expenses (date);
COMMIT;
