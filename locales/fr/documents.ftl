## Formats

import_format_docx = Word
import_format_markdown = Markdown
import_format_moodle = Moodle XML
import_format_moxquizz = MoxQuizz
import_format_text = texte
import_format_xls = xls

## The form

paste_title = Coller un quiz
paste_name = Nom du paquet
paste_questions = Questions et réponses
paste_questions_hint =
    1. Quel fleuve traverse Lisbonne ?
    Réponse : le Tage
paste_more = La suite, s'il manque de place
paste_more_hint = Chaque champ accepte 4 000 caractères. Commencez celui-ci au début d'une question.
paste_full = Un champ a atteint sa limite de 4 000 caractères : il manque peut-être la fin de ce que vous y avez collé.

## Why a file is refused

document_no_answers =
    { $count ->
        [one] Le quiz compte { $count } question, mais aucune réponse n'a été trouvée.
       *[other] Le quiz compte { $count } questions, mais aucune réponse n'a été trouvée.
    } Écrivez « Réponse : … » sous chaque question, ou une liste numérotée sous le titre « Réponses ».
document_none_marked = Les questions sont suivies de plusieurs lignes, mais rien n'a été reconnu comme désignant les bonnes. Mettez un * après chaque bon choix, ou « Réponse : » avant chaque réponse.
document_grid = Un tableau contient plusieurs questions côte à côte : impossible de savoir où sont leurs réponses. Mettez une question par ligne, sous les en-têtes Question et Réponse.
document_old_word = Ce fichier est un ancien document Word (.doc), impossible à importer. Enregistrez-le en docx.
document_password = Ce fichier est protégé par un mot de passe. Enregistrez une copie sans protection.
document_other_program = Ce fichier est un diaporama ou un type de document impossible à importer. Enregistrez-le en docx, ou copiez son texte.
json_comment = La ligne { $line } contient un commentaire, ce que JSON interdit. Retirez les commentaires.
list_separator = Les lignes semblent découpées par « { $separator } », un séparateur non reconnu. Mettez une tabulation, une virgule, un point-virgule ou une barre verticale entre la question et la réponse, et une seule question par ligne.
moodle_cut_short = Ce fichier Moodle XML n'est pas valide : il se termine avant la fermeture de sa dernière balise.
xls_damaged = Ce fichier xls n'est pas valide : son contenu est endommagé.

## Why a question is left out

document_no_answer = Aucune réponse n'a été trouvée pour « { $question } ».
document_no_option_marked = Rien n'a été reconnu comme désignant une ligne sous « { $question } » comme le bon choix ou la réponse.
document_answer_unclear = « { $answer } » peut être la réponse ou un bout de la question. Si c'est la réponse, mettez-la sur sa propre ligne, après « Réponse : ».
document_two_answers = Plusieurs réponses suivent « { $question } ». Entre elles, une question a peut-être perdu son numéro.
document_not_in_key = Dans le corrigé, aucune réponse ne porte le numéro de « { $question } ».
document_key_miscounted = La liste de la ligne { $line } a été prise pour un corrigé. Sa longueur est de { $answers }, et celle de la liste des questions de { $questions }. Si c'est un corrigé, numérotez les deux.
document_key_unmatched = La liste de la ligne { $line } a été prise pour un corrigé, mais on ne sait pas lesquelles de ses lignes vont à cette manche. Si c'est un corrigé, mettez le titre de chaque manche au-dessus de ses réponses.
moodle_unplayable = Une question de type « { $kind } » n'est pas jouable.

## What was guessed or changed

document_answer_taken =
    { $way ->
        [Bold] Le texte mis en évidence à la fin d'une question a été pris pour sa réponse.
        [Below] La ligne sous une question a été prise pour sa réponse.
        [Brackets] Le texte entre parenthèses ou crochets après une question a été pris pour sa réponse. Vérifiez que ce n'est pas un indice.
        [Dash] Le texte après le tiret d'une question a été pris pour sa réponse.
       *[After] Le texte après un point d'interrogation, ou en majuscules après un point, a été pris pour la réponse.
    }
document_option_marked = Le choix étoilé, coché ou mis en évidence a été pris pour le bon.
document_key_used = Les réponses ont été tirées du corrigé.
document_key_uneven = À la ligne { $line }, une liste du corrigé n'a pas autant de réponses ({ $answers }) que sa manche a de questions ({ $questions }). Vérifiez que les numéros ne sont pas décalés.
document_key_unused = À partir de la ligne { $line }, certaines réponses ne vont avec aucune manche et ont été ignorées.
document_key_by_order = La liste numérotée de la ligne { $line } a servi de corrigé, dans l'ordre, à des questions sans numéro. Vérifiez que chacune a sa propre réponse.
document_key_unheaded = La liste qui commence à la ligne { $line } n'a pas de titre et a été prise pour le corrigé. Vérifiez que c'en est bien un.
document_odd = Vérifiez { $count ->
        [one] la ligne
       *[other] les lignes
    } { $lines } : { $sign ->
        [NumberSkips] la numérotation y fait un saut. Une question plus haut a pu être perdue ou jointe à une autre.
        [QuestionJoined] la question « { $text } » réunit plusieurs lignes, qui n'en font peut-être pas toutes partie.
        [QuestionUnlabelled] la question « { $text } » n'a ni numéro ni étiquette, contrairement aux autres.
        [AnswerPlace] la réponse « { $text } » a été trouvée à un endroit où peu d'autres figurent.
        [AnswerFollowed] la réponse « { $text } » est suivie d'une ligne qui n'a pas été utilisée.
        [AnswerRepeats] la plupart des réponses commencent comme « { $text } », qui contient peut-être une étiquette ou n'est pas une réponse.
        [PlainOptions] la question « { $text } » a plus de choix que les autres, et certains n'en sont peut-être pas.
        [FewRead] la plupart des questions ont été écartées. Celles qui restent, comme « { $text } », sont peut-être mal lues.
        [AnswerAsks] la réponse « { $text } » contient un point d'interrogation ; c'est peut-être une question.
        [AnswerScraps] la réponse « { $text } » semble contenir une mention, un numéro ou un signe en trop.
        [QuestionScraps] la question « { $text } » semble contenir une réponse, un choix ou du texte en trop.
        [AnswerLong] la réponse « { $text } » est peut-être trop longue à taper. Ne gardez que l'essentiel.
        [QuestionLong] la question « { $text } » est bien plus longue que les autres.
        [QuestionDash] la question « { $text } » a été coupée à un tiret, qui en fait peut-être partie.
        [QuestionLost] « { $text } » ressemble à une question, mais cette ligne a été ignorée.
        [QuestionBrief] « { $text } » ne demande rien, et n'est peut-être pas une question.
        [QuestionChat] la question « { $text } » n'est peut-être que du bavardage.
       *[QuestionCut] la question « { $text } » semble commencer au milieu d'une phrase.
    }
document_unused_lines =
    { $count ->
        [one] La ligne { $lines } (« { $text } ») a été ignorée.
       *[other] { $count } lignes ont été ignorées, à commencer par « { $text } » : { $lines }.
    }
moxquizz_pattern_dropped = Les lignes Regexp plus complexes qu'une liste de mots ont été ignorées.
xls_numbers = Un xls donne les nombres sans leur format, par exemple 0.5 pour 50 %. Vérifiez ces réponses, ou enregistrez le fichier en xlsx.
