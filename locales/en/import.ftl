# Reading a file of questions.

## The `questions convert` command

import_summary = Read as { $format }: { $usable } usable, { $left_out } left out.
import_cannot_read = cannot read { $file }
import_cannot_import = cannot import { $file }

## Formats

import_format_aiken = Aiken
import_format_csv = CSV
import_format_gift = GIFT
import_format_json = JSON
import_format_list = one-line list
import_format_ods = ods
import_format_open_trivia_db = Open Trivia DB JSON
import_format_open_trivia_qa = OpenTriviaQA text
import_format_own_json = Quizboard JSON
import_format_own_pack = Quizboard pack
import_format_tsv = TSV
import_format_xlsx = xlsx
import_format_yaml = YAML
import_format_zip = { $format } in a zip

## Places in a file

import_line = Line { $line }
import_row = Row { $number }
import_row_of_sheet = Row { $number } of sheet “{ $sheet }”
import_entry = Question { $number }, line { $line }
import_problem = { $place }: { $cause }

## Why a file is refused

import_too_large = The file is larger than { $megabytes } MB. Split it into smaller files.
import_too_many = The file holds more than { $thousands },000 questions. Split it into smaller files.
import_unfolds = The file unfolds into too much data to read. Copy just the questions into a new file, or split it.
import_too_deep = The file is nested more than { $limit } levels deep, which no question list needs.
import_empty_file = The file is empty.
import_unsupported =
    { $kind ->
        [office] The file is an old Office file, which cannot be imported.
        [pdf] The file is a PDF, which cannot be imported.
        [rtf] The file is a rich text document, which cannot be imported.
        [picture] The file is a picture, which cannot be imported.
        [archive] The file is a compressed archive, which cannot be imported.
        [database] The file is a database, which cannot be imported.
        [code] The file is a program's source code, which cannot be imported.
        [markup] The file is a web page, or XML that is not Moodle's, which cannot be imported.
        [zip] The file is a zip archive that holds no spreadsheet or document, which cannot be imported.
       *[binary] The file is binary data, which cannot be imported.
    } Save the questions as text, docx, CSV or xlsx.
# $detail is a parser's own text, in English.
import_damaged =
    { $format ->
        [zip] The file is not valid xlsx, ods, docx or zip: { $detail }.
       *[named] The file is not valid { $format }: { $detail }.
    }
import_damaged_yaml = The file is not valid YAML: { $detail } at line { $line }.
import_damaged_xlsx = The file is not valid xlsx: its contents are damaged.
import_broken_escape = The file is not valid JSON: a text at line { $line } has a broken \u escape.
import_merge_conflict = Line { $line } starts an unresolved merge conflict. Keep one version and remove the markers.
import_newer_format = The pack is in format { $version }, and this version of the bot reads formats 1 and 2.
import_unrecognised = The file is in no known format. A sheet with the headings Question and Answer always works.
import_unclear_question = It is not clear which column holds the question. Put the headings Question and Answer above the columns.
import_unclear_answer = It is not clear which column holds the answer. Put the headings Question and Answer above the columns.
import_no_key = The sheet has options, but nothing says which is right. Add a column headed Correct answer.
import_no_questions = The file was read as { $format }, but it holds no questions.
import_nothing_usable =
    The file holds no usable question ({ $left_out } left out).
    { $problems }

## Why a question is refused

import_empty_question = The question is empty.
import_empty_answer = The answer is empty.
import_too_long =
    { $field ->
       *[question] The question has { $length } characters, and the limit is { $limit }.
        [answer] The answer has { $length } characters, and the limit is { $limit }.
        [accept] One accepted answer has { $length } characters, and the limit is { $limit }.
        [wrong] One wrong option has { $length } characters, and the limit is { $limit }.
        [category] The category has { $length } characters, and the limit is { $limit }.
        [round] The round's title has { $length } characters, and the limit is { $limit }.
        [link] The link has { $length } characters, and the limit is { $limit }.
        [note] The note has { $length } characters, and the limit is { $limit }.
    }
import_too_many_items =
    { $field ->
       *[option] There are more than { $limit } options.
        [accept] There are more than { $limit } accepted answers.
        [wrong] There are more than { $limit } wrong options.
        [answer] There are more than { $limit } answers.
        [field] There are more than { $limit } fields.
    }
import_placeholder = “{ $question }” with the answer “{ $answer }” looks like a heading or a placeholder.
import_repeat = It repeats an earlier question ({ $place }).

## Why a row is left out: answers and options

import_not_an_option = The answer “{ $answer }” is not one of the options.
import_option_missing = The answer “{ $answer }” points to an option that is empty or missing.
import_text_or_position = The answer “{ $answer }” could be an option's text or its position. Give the option's letter.
import_unclear_counting = The answer “{ $answer }” could count the options from 0 or from 1. Give the option's letter.
import_options_lost = The answer “{ $answer }” seems to name an option, but no options were found for it.
import_options_unordered = The answer “{ $answer }” refers to options that the file does not list in order.
import_no_option_marked = The answer is empty, so nothing says which option is right.

## Why a row is left out: sheets

import_unclosed_quote = A quotation mark opens a cell and is never closed.
import_stray_quote = Quotation marks inside a cell have shifted the columns. Write each one twice.
import_too_many_cells = There are { $found } cells instead of { $limit }. Put quotation marks round a cell that holds the separator.
import_spreadsheet_error = A cell shows the spreadsheet error { $cell }.
import_question_shifted = The question is not in its column, so the answer may have shifted too.
import_answer_run_on = A cell is missing, and the answer seems to have run into the question.

## Why a row is left out: text formats

import_options_out_of_order = The options are not lettered A, B, C in order.
import_no_braces = There is no answer in braces.
import_unclosed_brace = The brace that opens the answers is never closed.
import_several_braces = There are several sets of answers. Put a blank line between questions.
import_essay = An essay question has no answer to check.
import_no_full_credit = No answer earns full credit.
import_matching = A matching question cannot be played.
import_no_single_full_credit = No single answer earns full credit.
import_several_marked = Several options are marked with =. Write an = inside a text as \=.
import_range = The answer is a range of numbers, which cannot be played.
import_no_separator = There is no { $separator } between a question and its answer.
import_star_in_text = A * seems to be part of the text, so it is not clear where the answer starts.
import_stray_text = This text does not start with #Q.
import_no_caret_line = No line that starts with ^ gives the answer.
import_two_answers = There are two answers. A #Q may be missing.

## Why a row is left out: JSON and YAML

import_answer_is_object = The right answer is an object, not text.
import_option_is_not_text = An answer is a list or an object, not text.
import_empty_entry = This entry has no question and no answer.
import_unknown_entry = This entry has no fields called question and answer.
import_answer_is_not_text = The answer is neither text nor a list of texts.

## Why a row is left out: our own pack format

import_not_a_field = The line does not have the form “field: value”.
import_bad_level = The level must be easy, intermediate, hard or blitz.
import_bad_format = Only format 1 can be read.
import_bad_field = The field must be id, category, level, question, answer, nearest, order, accept, wrong or note.
import_recipe = A picture or its description cannot go in this kind of file. Use a sheet with a Picture column.
import_second_field = There is a second { $field }. Put a blank line between questions.

## What was guessed or changed

import_encoding_guessed = The file is not all UTF-8, and was read as { $encoding }. Check its accents.
import_html_decoded = HTML codes such as &quot; were turned into the characters that they stand for.
import_tags_removed = HTML tags were removed.
import_tags_kept = Some text in angle brackets was kept, because it seems to be what a question is about.
import_embedded_lost = The question was kept without the picture or sound in its text. { $cause }
import_question_repeated = Answers that start by repeating their question were shortened.
import_responses = Answers such as “What is the Nile?” were shortened to “the Nile”.
import_forms_guessed = For “{ $answer }”, this also counts as right: { $forms }.
import_spellings_joined = Categories or rounds that differ only in capitals or a full stop were joined.
import_categories_filled = Each category is named once, so the rows below it were put in it too.
import_long_options_dropped = Options of more than { $limit } characters were left out.
import_shared_ids = Questions that share an id, such as “{ $id }”, were given new ones.
import_cut =
    { $field ->
        [category] Category names were cut to { $limit } characters.
        [round] Rounds' titles were cut to { $limit } characters.
       *[note] Notes were cut to { $limit } characters.
    }
import_options_taken_as_wrong = The answers are not among the options, so the options were taken as wrong ones.
import_options_counted = A number as the answer names an option, and the first option is { $first }.
import_unknown_level = The level “{ $level }” is not known, so its questions have no level.
import_levels_spread = Levels { $lowest } to { $highest } were spread over easy, intermediate and hard.
import_several_right = Where several options are right, the first is shown and any of them counts when typed.
import_marked_option = The option marked with a star, or as true, was taken as the right one.
import_letters_spelt_out = Options such as “Both A and B” were spelt out, because options are shuffled.
import_options_listed = A question with an option such as “All of the above” now lists its other options.
import_margin_dropped = A number with a margin of error must be answered exactly.
import_all_parts_right = Everything after a line's first { $separator } was taken as a right answer.
import_all_answers_right = Nothing marks one answer in a list as the right one, so all of them were taken as right.
import_hidden_sheet = The hidden sheet “{ $sheet }” was skipped.
import_dates = Some cells hold dates, which were written as year-month-day. Format a cell as text to keep it as typed.
import_sheet_without_headings = The sheet “{ $sheet }” was skipped, because it has no Question and Answer headings.
import_unclear_sheet = The sheet “{ $sheet }” was skipped. { $cause }
import_title_rows = Row { $number } was taken as the header, and the text above it as a title.
import_unknown_header = Row { $number } (“{ $heading }”) was taken as a header.

## Columns

import_unused_columns = These columns were not used: { $columns }.
import_columns_guessed = These columns were guessed from what they hold: { $roles }.
import_guessed_role = { $role } { $columns }
import_column_letter = { $letter }
import_column_heading = “{ $heading }”
import_column_both = { $letter } “{ $heading }”
import_role =
    { $role ->
        [Question] question
        [Answer] right answer
        [Wrong] wrong option
        [Option] choice (right or wrong)
        [Accept] also accepted
        [Note] note that players see
        [HostNote] note for the host only
        [Category] category
        [Round] round
        [Level] level
        [Points] points
        [Kind] kind of question
        [Picture] picture
        [Sound] sound
        [Tiebreaker] tie-breaker mark
        [Number] question number
        [Id] id
       *[Ignored] not used
    }
