import Support

extension MoneyManagerEx {
    /// The paths start from the folder that the program's own settings name. Inside it each
    /// database has a folder of its own, unless that was switched off.
    static func attachments(_ schema: Schema, in connection: Connection, of file: Path) throws
        -> [[String?]]
    {
        guard schema.has("ATTACHMENT_V1") else { return [] }
        let sharesFolder =
            try connection.integer(
                """
                SELECT count(*) FROM INFOTABLE_V1
                WHERE INFONAME = 'ATTACHMENTSSUBFOLDER' AND upper(INFOVALUE) IN ('FALSE', '0')
                """) > 0
        let stem = file.name[..<(file.name.lastIndex(of: ".") ?? file.name.endIndex)]
        return try connection.rows(
            """
            SELECT coalesce(REFID || '.' || SPLITTRANSID, REFID), ? || 'Transaction/' || FILENAME
            FROM ATTACHMENT_V1 LEFT JOIN SPLITTRANSACTIONS_V1 ON TRANSID = REFID
            WHERE REFTYPE = 'Transaction' ORDER BY ATTACHMENTID
            """, .text(sharesFolder ? "" : "MMEX_\(stem)_Attachments/"))
    }
}
