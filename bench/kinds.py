"""The rows of a plain table, rewritten as each other kind of database."""

import sqlite3
from contextlib import closing
from pathlib import Path

# The plain rows, with a number for each payee and category. Every schema is filled from these.
NUMBERED_ROWS = """
    CREATE TEMP TABLE payee AS
        SELECT row_number() OVER () AS key, name
        FROM (SELECT DISTINCT name FROM plain.expenses);
    CREATE TEMP TABLE kind AS
        SELECT row_number() OVER () AS key, category
        FROM (SELECT DISTINCT category FROM plain.expenses);
    CREATE TEMP TABLE row AS
        SELECT id, date, amount, CAST(round(amount * 100) AS INTEGER) AS cents, name, category,
            notes, is_business, payee.key AS payee, kind.key AS kind
        FROM plain.expenses JOIN payee USING (name) JOIN kind USING (category) ORDER BY id;
"""

# Only the tables and columns that the program reads.
SCHEMAS = {
    "Core Data": """
        CREATE TABLE Z_PRIMARYKEY (Z_ENT INTEGER PRIMARY KEY, Z_NAME VARCHAR, Z_SUPER INTEGER,
            Z_MAX INTEGER);
        INSERT INTO Z_PRIMARYKEY VALUES (1, 'Expense', 0, 0);
        CREATE TABLE ZEXPENSE (Z_PK INTEGER PRIMARY KEY, Z_ENT INTEGER, ZISBUSINESS INTEGER,
            ZAMOUNT FLOAT, ZDATE TIMESTAMP, ZCATEGORYNAME VARCHAR, ZNAME VARCHAR, ZNOTES VARCHAR);
        INSERT INTO ZEXPENSE
            SELECT id, 1, is_business, amount,
                strftime('%s', date, '+12 hours') - strftime('%s', '2001-01-01'),
                category, name, notes
            FROM row;
    """,
    "GnuCash": """
        CREATE TABLE books AS SELECT 'root' AS root_account_guid;
        CREATE TABLE commodities AS
            SELECT 'usd' AS guid, 'CURRENCY' AS namespace, 'USD' AS mnemonic;
        CREATE TABLE slots (obj_guid, name, int64_val, string_val, gdate_val);
        CREATE TABLE accounts (guid TEXT PRIMARY KEY, name, account_type, commodity_guid,
            parent_guid);
        INSERT INTO accounts
            VALUES ('root', 'Root', 'ROOT', 'usd', NULL), ('bank', 'Bank', 'BANK', 'usd', 'root'),
                ('top', 'Expenses', 'EXPENSE', 'usd', 'root');
        INSERT INTO accounts SELECT 'a' || key, category, 'EXPENSE', 'usd', 'top' FROM kind;
        CREATE TABLE transactions (guid TEXT PRIMARY KEY, currency_guid, post_date, description);
        INSERT INTO transactions
            SELECT printf('%032x', id), 'usd', date || ' 10:59:00', name
            FROM row;
        CREATE TABLE splits (guid TEXT PRIMARY KEY, tx_guid TEXT, account_guid TEXT, memo,
            value_num, value_denom, quantity_num, quantity_denom);
        INSERT INTO splits
            SELECT printf('%031x%d', id, side), printf('%032x', id), iif(side, 'a' || kind, 'bank'),
                notes, iif(side, cents, -cents), 100, iif(side, cents, -cents), 100
            FROM row CROSS JOIN (SELECT 0 AS side UNION SELECT 1);
        CREATE INDEX splits_tx_guid_index ON splits (tx_guid);
        CREATE INDEX splits_account_guid_index ON splits (account_guid);
    """,
    "Money Manager Ex": """
        CREATE TABLE INFOTABLE_V1 AS SELECT 'BASECURRENCYID' AS INFONAME, '1' AS INFOVALUE;
        CREATE TABLE CURRENCYFORMATS_V1 (CURRENCYID INTEGER PRIMARY KEY, CURRENCY_SYMBOL,
            BASECONVRATE);
        INSERT INTO CURRENCYFORMATS_V1 VALUES (1, 'USD', 1);
        CREATE TABLE ACCOUNTLIST_V1 (ACCOUNTID INTEGER PRIMARY KEY, ACCOUNTNAME, CURRENCYID);
        INSERT INTO ACCOUNTLIST_V1 VALUES (1, 'Bank', 1);
        CREATE TABLE CATEGORY_V1 AS SELECT key AS CATEGID, category AS CATEGNAME FROM kind;
        CREATE TABLE PAYEE_V1 (PAYEEID INTEGER PRIMARY KEY, PAYEENAME);
        INSERT INTO PAYEE_V1 SELECT * FROM payee;
        CREATE TABLE SPLITTRANSACTIONS_V1 (SPLITTRANSID INTEGER PRIMARY KEY, TRANSID INTEGER,
            CATEGID, SPLITTRANSAMOUNT);
        CREATE INDEX IDX_SPLITTRANSACTIONS_TRANSID ON SPLITTRANSACTIONS_V1 (TRANSID);
        CREATE TABLE CHECKINGACCOUNT_V1 AS
            SELECT id AS TRANSID, 1 AS ACCOUNTID, -1 AS TOACCOUNTID, payee AS PAYEEID,
                iif(cents < 0, 'Deposit', 'Withdrawal') AS TRANSCODE, abs(amount) AS TRANSAMOUNT,
                'R' AS STATUS, notes AS NOTES, kind AS CATEGID, date AS TRANSDATE
            FROM row;
    """,
    "Actual Budget": """
        CREATE TABLE accounts (id TEXT PRIMARY KEY, name, offbudget, tombstone);
        INSERT INTO accounts VALUES ('bank', 'Bank', 0, 0);
        CREATE TABLE category_groups (id TEXT PRIMARY KEY, name);
        CREATE TABLE category_mapping (id TEXT PRIMARY KEY, transferId);
        CREATE TABLE payee_mapping (id TEXT PRIMARY KEY, targetId);
        CREATE TABLE categories (id TEXT PRIMARY KEY, name, is_income, cat_group, tombstone);
        INSERT INTO categories SELECT 'c' || key, category, 0, NULL, 0 FROM kind;
        CREATE TABLE payees (id TEXT PRIMARY KEY, name, transfer_acct);
        INSERT INTO payees SELECT 'p' || key, name, NULL FROM payee;
        CREATE TABLE transactions (id TEXT PRIMARY KEY, isParent, isChild, acct TEXT, category TEXT,
            amount, description TEXT, notes, date, starting_balance_flag, tombstone,
            parent_id TEXT);
        INSERT INTO transactions
            SELECT printf('%036x', id), 0, 0, 'bank', 'c' || kind, -cents, 'p' || payee, notes,
                strftime('%Y%m%d', date) + 0, 0, 0, NULL
            FROM row;
    """,
}


def rewrite(plain: Path, kind: str, path: Path) -> None:
    """Writes the rows of the table in `plain` to a new database of that kind at `path`."""
    with closing(sqlite3.connect(path)) as database:
        database.execute("ATTACH ? AS plain", [str(plain)])
        database.executescript(NUMBERED_ROWS + SCHEMAS[kind])
