// The files of this folder are joined into one script and share its scope. This one describes a page's row data.

/**
 * @typedef {object} NumberPattern
 * @property {[string, string]} positive What goes before and after the digits.
 * @property {[string, string]} negative
 * @property {string} decimalMark
 * @property {string} separator
 * @property {[number, number]} groups The digits in the last group, and in each before it.
 * @property {number} leastGrouped
 *
 * @typedef {(string | string[] | number)[]} DatePattern Text, month names, 0 for the year, or the day's digits.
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
 * @typedef {{strings: (string | null)[], codes: number[]}} Column Each row's code picks its string.
 * @typedef {{name: string, title: string, type: "text" | "number" | "date" | "boolean" | "list"}} Field
 *
 * @typedef {object} ListData The rows of one block, oldest first.
 * @property {string} id
 * @property {boolean} isFiltered
 * @property {number} count
 * @property {[string, string]} nouns
 * @property {boolean} isExpense
 * @property {Field[]} fields
 * @property {boolean} hasSections
 * @property {number[] | null} order The report's own order. Null is newest first.
 * @property {number[] | null} dayRuns A day's number, then how many rows it has.
 * @property {number[] | null} amounts Minor units.
 * @property {Record<string, Column>} columns
 * @property {Column | null} originals
 *
 * @typedef {object} Partition How a block groups the rows.
 * @property {string | null} field
 * @property {string | null} type
 * @property {string[]} keys Each starts with = for a value, ^ for a category with its levels, ? for none, * for the rest.
 * @property {string[]} labels
 * @property {number[][]} members The groups of each code.
 * @property {number[] | null} lastDays For time, the last day of each code but the first, which is for undated rows.
 * @property {number[] | null} codes For each of the block's rows. Null if the field's own column has them.
 *
 * @typedef {object} BlockData A block that follows the filter.
 * @property {string} id
 * @property {boolean} isCumulative
 * @property {number[] | null} rows Null for all.
 * @property {string | null} countsUpTo
 * @property {Partition | null} groups
 * @property {Partition | null} columns
 *
 * @typedef {string | [string, string[]] | [string, string[], unknown[]]} TemplateNode
 *
 * @typedef {object} PageData
 * @property {Formats} formats
 * @property {number} highlightAbove
 * @property {TemplateNode[]} template
 * @property {ListData[]} lists
 * @property {BlockData[]} blocks
 * @property {{path: string, title: string, kind: string, period: string | null, isUnfiltered: boolean}} page
 */

/** The day of a row that has none. It comes before every real one. */
const UNDATED = -(2 ** 31);

/** Stands between the items of a list in its string. */
const LIST_SEPARATOR = "\u001f";
