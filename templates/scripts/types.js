// The files of this folder are joined into one script and share its scope. A site may replace any
// of them with a copy from an earlier release. So a top-level name stays in its file and keeps its
// signature, and a new name in an old file is used only there.
//
// This file describes a page's row data. A day is a count of days since 1970, an amount is in
// minor units, and a mask holds 1 for each row that passes the filter.

/**
 * @typedef {object} NumberPattern How the locale writes one kind of number.
 * @property {[prefix: string, suffix: string]} positive
 * @property {[prefix: string, suffix: string]} negative
 * @property {string} decimalMark
 * @property {string} separator
 * @property {[last: number, others: number]} groups The digits between separators.
 * @property {number} leastGrouped A number with fewer digits has no separator.
 *
 * @typedef {(string | string[] | number)[]} DatePattern Each part is plain text, the twelve
 *   months' names, 0 for the year, or the least number of digits of the day.
 *
 * @typedef {object} Formats
 * @property {string} language
 * @property {string} currency
 * @property {number} decimals
 * @property {NumberPattern} money
 * @property {NumberPattern} plain
 * @property {NumberPattern} percent
 * @property {DatePattern} day
 * @property {DatePattern} month
 *
 * @typedef {object} Column
 * @property {(string | null)[]} strings The distinct values. The first is nil.
 * @property {number[]} codes Each row's place in `strings`.
 * @property {Column} [shown] Numbers and dates as the locale writes them.
 * @property {{name: string, url: string | null}[][]} [files] By row.
 * @property {(string | null)[]} [pages] By code, the address of a value's own page.
 * @property {(string | null)[]} [colors] By code, the CSS classes of a category.
 *
 * @typedef {object} Field
 * @property {string} name
 * @property {string} title
 * @property {"text" | "number" | "date" | "boolean" | "list"} type
 * @property {string | null} style
 * @property {string | null} label
 * @property {string | null} linkPrefix With a value after it, the address of that value's rows.
 *
 * @typedef {object} ListData The rows of one block, oldest first.
 * @property {string} id
 * @property {boolean} isFiltered Whether this is the list that has the page's filter.
 * @property {number} count
 * @property {[one: string, many: string]} nouns For a site's own scripts. The theme's use `word`.
 * @property {boolean} isExpense
 * @property {Field[]} fields
 * @property {boolean} hasSections Whether the report's own order has a heading for each month.
 * @property {number[] | null} order The report's own order. Null is newest first.
 * @property {number[] | null} dayRuns A day's number, then how many rows it has.
 * @property {number[] | null} amounts
 * @property {Record<string, Column>} columns
 * @property {string[]} moneyFields Those of `fields` that have sums.
 * @property {Record<string, (number | null)[]>} minorUnits By row, for each field that is added up.
 * @property {number} labelSpan The columns that the label of a line of sums takes.
 * @property {{labels: string[], codes: number[]} | null} sections Those that it was written with.
 * @property {Column | null} originals Amounts as paid in another currency.
 * @property {boolean} showsNameAsWritten Whether a name is shown only if it is not the merchant.
 * @property {number[] | null} inferred 1 for each row whose category was inferred.
 *
 * @typedef {object} Partition How a block groups the rows.
 * @property {string | null} field Null for groups of time.
 * @property {string | null} type
 * @property {string[]} keys Each starts with = for a value, ^ for a category with its levels,
 *   ? for none, * for the rest.
 * @property {string[]} labels
 * @property {number[][]} members The groups of each code.
 * @property {number[] | null} lastDays For time, the last day of each code but the first, which is
 *   for undated rows.
 * @property {number[] | null} codes For each of the block's rows. Null if its field has them.
 *
 * @typedef {object} BlockData A block that follows the filter.
 * @property {string} id
 * @property {string} measured The field that it adds up.
 * @property {boolean} isCumulative
 * @property {number[] | null} rows Null for all.
 * @property {string | null} countsUpTo The last day that a comparison counts, as 2025-03-05.
 * @property {Partition | null} groups
 * @property {Partition | null} columns
 *
 * @typedef {string | [sigil: string, path: string[], content?: unknown[]]} TemplateNode Text, or
 *   a Mustache tag.
 *
 * @typedef {object} PageData
 * @property {Formats} formats
 * @property {number} highlightAbove
 * @property {number} monthStart The day on which months start.
 * @property {TemplateNode[]} template
 * @property {ListData[]} lists
 * @property {BlockData[]} blocks
 * @property {BlockData[]} measuredBlocks Those that add up other fields than the amount.
 * @property {PageFacts} page
 *
 * @typedef {object} PageFacts
 * @property {string} path
 * @property {string} title
 * @property {"expense" | "income" | "transfer"} kind
 * @property {string | null} period Null for all time.
 * @property {boolean} isUnfiltered Whether its kind and period alone choose its rows.
 */

/** The day of a row that has none. It comes before every real one. */
const UNDATED = -(2 ** 31);

/** Stands between the items of a list in its string. */
const LIST_SEPARATOR = "\u001f";
