# Quizzes written as documents, other programs' files, and text that is pasted in.

## Formats

import_format_docx = Word
import_format_markdown = Markdown
import_format_moodle = Moodle XML
import_format_moxquizz = MoxQuizz
import_format_text = text
import_format_xls = xls

## The form

paste_title = Paste a quiz
paste_name = The pack's name
paste_questions = Questions and answers
paste_questions_hint = 1. Which river flows through Lisbon? Answer: Tagus
paste_more = More, if it did not fit
paste_more_hint = Each box holds 4,000 characters. Start this one at a question.
paste_full = A box was filled to its limit of 4,000 characters, so the end of what you pasted there may be missing.

## Why a file is refused

document_no_answers =
    { $count ->
        [one] The quiz has one question, but no answer was found.
       *[other] The quiz has { $count } questions, but no answers were found.
    } Write “Answer: …” below each question, or a numbered list under the heading “Answers”.
document_none_marked = The questions have several lines below them, but nothing was recognised as marking the right ones. Put a * after each right option, or “Answer:” before each answer.
document_grid = A table has several questions side by side, so it is not clear where their answers are. Give each question a row, under the headings Question and Answer.
document_old_word = The file is an old Word document (.doc), which cannot be imported. Save it as docx.
document_password = The file is protected by a password. Save a copy without one.
document_other_program = The file is a slide show or a document of a kind that cannot be imported. Save it as docx, or copy its text.
json_comment = Line { $line } has a comment, which JSON does not allow. Remove the comments.
list_separator = The lines seem to be split by “{ $separator }”, which cannot be read. Put a tab, a comma, a semicolon or a bar between question and answer, and each question on its own line.
moodle_cut_short = The file is not valid Moodle XML: it ends before its last tag is closed.
xls_damaged = The file is not valid xls: its contents are damaged.

## Why a question is left out

document_no_answer = No answer was found for “{ $question }”.
document_no_option_marked = Nothing was recognised as marking one line below “{ $question }” as the right option or as the answer.
document_answer_unclear = “{ $answer }” could be the answer, or part of the question. If it is the answer, put “Answer:” before it.
document_two_answers = Several answers follow “{ $question }”. A question between them may lack its number.
document_not_in_key = The answer key has no answer with the number of “{ $question }”.
document_key_miscounted = The list at line { $line } was taken as an answer key. It has a length of { $answers }, and the list of questions a length of { $questions }. If it is a key, number both.
document_key_unmatched = The list at line { $line } was taken as an answer key, but it is not clear which of its lines are this round's. If it is a key, put each round's title above its answers.
moodle_unplayable = A question of the type “{ $kind }” cannot be played.

## What was guessed or changed

document_answer_taken =
    { $way ->
        [Bold] The text that stands out at the end of a question was taken as its answer.
        [Below] The line below a question was taken as its answer.
        [Brackets] The text in brackets after a question was taken as its answer. Check that it is not a hint.
        [Dash] The text after a question's dash was taken as its answer.
       *[After] The text after a question mark, or in capitals after a full stop, was taken as the answer.
    }
document_option_marked = The option that is starred, ticked or set apart by its style was taken as the right one.
document_key_used = Answers were taken from the answer key.
document_key_uneven = A list in the answer key at line { $line } has a length of { $answers }, and its round a length of { $questions }. Check that its numbers have not slipped.
document_key_unused = Some of the answers from line { $line } fit no round, and were not used.
document_key_by_order = The numbered list at line { $line } was taken as an answer key, in order, for questions that have no numbers. Check that each has its own answer.
document_key_unheaded = The list from line { $line } has no heading, and was taken as the answer key. Check that it is one.
document_odd = Check { $count ->
        [one] line
       *[other] lines
    } { $lines }: { $sign ->
        [NumberSkips] the numbering jumps there, so a question above may be lost or joined to another.
        [QuestionJoined] the question “{ $text }” was put together from several lines, which may not all belong to it.
        [QuestionUnlabelled] the question “{ $text }” has no number or label, unlike the others.
        [AnswerPlace] the answer “{ $text }” was found where few of the others are.
        [AnswerFollowed] the answer “{ $text }” has a line straight below it that was not used.
        [AnswerRepeats] most answers start like “{ $text }”, which may hold a label or be no answer.
        [PlainOptions] the question “{ $text }” has more options than the others, and some may be other text.
        [FewRead] most questions were left out, so “{ $text }” and any others that were kept may be misread.
        [AnswerAsks] the answer “{ $text }” has a question mark, and may be a question.
        [AnswerScraps] the answer “{ $text }” seems to hold a stray label, number or sign.
        [QuestionScraps] the question “{ $text }” seems to hold an answer, an option or other stray text.
        [AnswerLong] the answer “{ $text }” may be too long to type. Keep only what players must say.
        [QuestionLong] the question “{ $text }” is far longer than the others.
        [QuestionDash] the question “{ $text }” was cut at a dash, which may be part of it.
        [QuestionLost] “{ $text }” looks like a question, but was not used.
        [QuestionBrief] “{ $text }” asks nothing, and may be no question.
        [QuestionChat] the question “{ $text }” may be chat.
       *[QuestionCut] the question “{ $text }” seems to start in the middle of a sentence.
    }
document_unused_lines =
    { $count ->
        [one] Line { $lines } (“{ $text }”) was not used.
       *[other] { $count } lines were not used, starting with “{ $text }”: { $lines }.
    }
moxquizz_pattern_dropped = Regexp lines that are more than a list of words were not used.
xls_numbers = An xls gives numbers without their format, such as 0.5 for 50%. Check those answers, or save the file as xlsx.
