PRAGMA application_id = 1165513577;
PRAGMA user_version = 2;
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
INSERT INTO expenses VALUES(1,'2025-03-01',-200000,'USD',NULL,NULL,'Acme',NULL,NULL,0,'Checking',NULL,NULL,'{"balance":"2500.00"}',NULL,1,-3980964257821039384);
INSERT INTO expenses VALUES(3,'2025-03-03',200,'USD',NULL,NULL,'Bus',NULL,NULL,0,'Checking',NULL,NULL,'{"balance":"2418.00"}','category',1,7408136901912511485);
INSERT INTO expenses VALUES(4,'2025-03-04',4800,'USD',NULL,NULL,'Corner bistro',NULL,NULL,0,'Checking',NULL,NULL,'{"balance":"2378.00"}','name',1,8955133446839310022);
INSERT INTO expenses VALUES(5,'2025-03-06',900,'USD',NULL,NULL,'Grocer',NULL,NULL,0,'Checking',NULL,NULL,'{"balance":"2361.00"}',NULL,1,-497018908484820489);
INSERT INTO expenses VALUES(6,'2025-05-02',1000,'USD',NULL,NULL,'Cinema',NULL,NULL,0,'Checking',NULL,NULL,'{"balance":"2000.00"}',NULL,1,-899087868635073113);
CREATE TABLE accounts (
    id INTEGER PRIMARY KEY,
    name TEXT NOT NULL UNIQUE,
    options TEXT NOT NULL      -- the flags of its last import, as a JSON object
);
INSERT INTO accounts VALUES(1,'Checking','{"columns":"name=2","decimal":"point","layout":"e2628d94e6bdb6ee","spending":"negative"}');
CREATE TABLE imports (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    date TEXT NOT NULL,
    account TEXT NOT NULL,
    files TEXT NOT NULL,
    rows_read INTEGER NOT NULL,
    rows_added INTEGER NOT NULL,
    options TEXT NOT NULL      -- what the account remembered afterwards
);
INSERT INTO imports VALUES(1,'2025-05-03','Checking','march.csv',4,4,'{"columns":"name=2","decimal":"point","layout":"e2628d94e6bdb6ee","spending":"negative"}');
INSERT INTO imports VALUES(2,'2025-05-03','Checking','later.csv',3,1,'{"columns":"name=2","decimal":"point","layout":"e2628d94e6bdb6ee","spending":"negative"}');
INSERT INTO imports VALUES(3,'2025-05-03','Checking','may.csv',1,1,'{"columns":"name=2","decimal":"point","layout":"e2628d94e6bdb6ee","spending":"negative"}');
CREATE TABLE deleted_rows (    -- imported rows that must not come back
    id INTEGER PRIMARY KEY,
    statement_account INTEGER NOT NULL REFERENCES accounts,
    statement_key INTEGER NOT NULL
);
INSERT INTO deleted_rows VALUES(2,1,2385753600946667596);
CREATE TABLE downloads (       -- what one file said of one account in one currency
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    import INTEGER NOT NULL REFERENCES imports,
    file TEXT NOT NULL,
    layout TEXT,               -- the same for files of one shape; NULL if from format 1
    program TEXT,              -- that wrote the file, unless a bank did
    account TEXT NOT NULL,     -- as its rows name it
    identifier TEXT,           -- what the file calls the account
    number TEXT,
    type TEXT,
    currency TEXT NOT NULL,
    first_day TEXT,
    last_day TEXT
);
INSERT INTO downloads VALUES(1,1,'march.csv','e2628d94e6bdb6ee',NULL,'Checking',NULL,NULL,NULL,'USD','2025-03-01','2025-03-04');
INSERT INTO downloads VALUES(2,2,'later.csv','e2628d94e6bdb6ee',NULL,'Checking',NULL,NULL,NULL,'USD','2025-03-03','2025-03-06');
INSERT INTO downloads VALUES(3,3,'may.csv','e2628d94e6bdb6ee',NULL,'Checking',NULL,NULL,NULL,'USD','2025-05-02','2025-05-02');
CREATE TABLE bank_rows (       -- every row of every download, as it stood there
    download INTEGER NOT NULL REFERENCES downloads,
    expense INTEGER NOT NULL,  -- the id of the row that it is
    is_shown INTEGER NOT NULL, -- whether that row has its amount from this one
    line INTEGER,
    date TEXT,
    booked TEXT,               -- where that is another day
    amount INTEGER,
    original_amount INTEGER,
    original_currency TEXT,
    name TEXT,
    notes TEXT,
    category TEXT,
    tags TEXT,
    kind TEXT,
    statement_key INTEGER NOT NULL,
    cells TEXT,                -- as the bank wrote them, as a JSON object
    cells_key INTEGER,         -- a fingerprint of that
    reference TEXT,            -- the bank's identifier
    corrects TEXT,             -- that of a row which this one replaces or withdraws
    is_withdrawal INTEGER
);
INSERT INTO bank_rows VALUES(1,1,1,2,'2025-03-01',NULL,-200000,NULL,NULL,'Acme',NULL,NULL,NULL,NULL,-3980964257821039384,'{"Date":"2025-03-01","Description":"Acme","Amount":"2000.00","Balance":"2500.00"}',883371560434342629,NULL,NULL,NULL);
INSERT INTO bank_rows VALUES(1,2,1,3,'2025-03-02',NULL,8000,NULL,NULL,'Hotel',NULL,NULL,NULL,NULL,2385753600946667596,'{"Date":"2025-03-02","Description":"Hotel","Amount":"-80.00","Balance":"2420.00"}',-8925337298897609925,NULL,NULL,NULL);
INSERT INTO bank_rows VALUES(1,3,1,4,'2025-03-03',NULL,200,NULL,NULL,'Bus',NULL,NULL,NULL,NULL,7408136901912511485,'{"Date":"2025-03-03","Description":"Bus","Amount":"-2.00","Balance":"2418.00"}',-1212490635910993472,NULL,NULL,NULL);
INSERT INTO bank_rows VALUES(1,4,0,5,'2025-03-04',NULL,4000,NULL,NULL,'BISTRO',NULL,NULL,NULL,NULL,8955133446839310022,'{"Date":"2025-03-04","Description":"BISTRO","Amount":"-40.00","Balance":"2378.00"}',-8907178103412447950,NULL,NULL,NULL);
INSERT INTO bank_rows VALUES(2,3,0,2,'2025-03-03',NULL,200,NULL,NULL,'Bus',NULL,NULL,NULL,NULL,7408136901912511485,'{"Date":"2025-03-03","Description":"Bus","Amount":"-2.00","Balance":"2418.00"}',-1212490635910993472,NULL,NULL,NULL);
INSERT INTO bank_rows VALUES(2,4,1,3,'2025-03-04',NULL,4800,NULL,NULL,'BISTRO',NULL,NULL,NULL,NULL,2352742449512963461,'{"Date":"2025-03-04","Description":"BISTRO","Amount":"-48.00","Balance":"2370.00"}',1194455942890753937,NULL,NULL,NULL);
INSERT INTO bank_rows VALUES(2,5,1,4,'2025-03-06',NULL,900,NULL,NULL,'Grocer',NULL,NULL,NULL,NULL,-497018908484820489,'{"Date":"2025-03-06","Description":"Grocer","Amount":"-9.00","Balance":"2361.00"}',-424841016093937190,NULL,NULL,NULL);
INSERT INTO bank_rows VALUES(3,6,1,2,'2025-05-02',NULL,1000,NULL,NULL,'Cinema',NULL,NULL,NULL,NULL,-899087868635073113,'{"Date":"2025-05-02","Description":"Cinema","Amount":"-10.00","Balance":"2000.00"}',-605725706843490363,NULL,NULL,NULL);
CREATE TABLE balances (        -- money in is positive, and debt is negative
    download INTEGER NOT NULL REFERENCES downloads,
    date TEXT NOT NULL,
    amount INTEGER NOT NULL,
    rows_sum INTEGER NOT NULL, -- of the download's rows before it
    is_opening INTEGER NOT NULL
);
INSERT INTO balances VALUES(1,'2025-03-01',250000,200000,0);
INSERT INTO balances VALUES(1,'2025-03-04',237800,187800,0);
INSERT INTO balances VALUES(2,'2025-03-03',241800,-200,0);
INSERT INTO balances VALUES(2,'2025-03-06',236100,-5900,0);
INSERT INTO balances VALUES(3,'2025-05-02',200000,-1000,0);
CREATE TABLE possible_doubles (
    download INTEGER NOT NULL REFERENCES downloads,
    expense INTEGER NOT NULL,
    other INTEGER NOT NULL
);
CREATE TABLE splits (          -- the parts of a row, in order
    expense INTEGER NOT NULL,
    category TEXT,
    amount INTEGER             -- without a sign; NULL for the part that takes the rest
);
INSERT INTO splits VALUES(3,'Work',150);
INSERT INTO splits VALUES(3,'Home',NULL);
CREATE TABLE withdrawn_rows(
  id INT,
  date TEXT,
  amount INT,
  currency TEXT,
  original_amount INT,
  original_currency TEXT,
  name TEXT,
  category TEXT,
  notes TEXT,
  is_business INT,
  account TEXT,
  tags TEXT,
  kind TEXT,
  extra TEXT,
  edited TEXT,
  statement_account INT,
  statement_key INT
);
DELETE FROM sqlite_sequence;
INSERT INTO sqlite_sequence VALUES('downloads',3);
INSERT INTO sqlite_sequence VALUES('imports',3);
INSERT INTO sqlite_sequence VALUES('expenses',6);
CREATE INDEX expenses_by_date ON expenses (date);
CREATE INDEX bank_rows_by_download ON bank_rows (download);
CREATE INDEX bank_withdrawals ON bank_rows (expense) WHERE is_withdrawal;
COMMIT;
