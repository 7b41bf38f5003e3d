## The `questions convert` command

import_summary = Format lu : { $format }. Questions utilisables : { $usable } ; écartées : { $left_out }.
import_cannot_read = impossible de lire { $file }
import_cannot_import = impossible d'importer { $file }

## Formats

import_format_aiken = Aiken
import_format_csv = CSV
import_format_gift = GIFT
import_format_json = JSON
import_format_list = liste simple
import_format_ods = ods
import_format_open_trivia_db = JSON Open Trivia DB
import_format_open_trivia_qa = texte OpenTriviaQA
import_format_own_json = JSON Quizboard
import_format_own_pack = paquet Quizboard
import_format_tsv = TSV
import_format_xlsx = xlsx
import_format_yaml = YAML
import_format_zip = { $format } dans un zip

## Places in a file

import_line = Ligne { $line }
import_row = Ligne { $number }
import_row_of_sheet = Ligne { $number } de la feuille « { $sheet } »
import_entry = Question { $number }, ligne { $line }
import_problem = { $place } : { $cause }

## Why a file is refused

import_too_large = Le fichier dépasse { $megabytes } Mo. Divisez-le en fichiers plus petits.
import_too_many = Le fichier contient plus de { $thousands } 000 questions. Divisez-le en fichiers plus petits.
import_unfolds = Une fois déployé, le fichier contient trop de données. Copiez seulement les questions dans un nouveau fichier, ou divisez-le.
import_too_deep = Le fichier a plus de { $limit } niveaux d'imbrication, ce qu'aucune liste de questions n'exige.
import_empty_file = Le fichier est vide.
import_unsupported =
    { $kind ->
        [office] C'est un ancien fichier Office, impossible à importer.
        [pdf] Ce fichier est un PDF, impossible à importer.
        [rtf] Ce fichier est un document RTF, impossible à importer.
        [picture] Ce fichier est une image, impossible à importer.
        [archive] Ce fichier est une archive compressée, impossible à importer.
        [database] Ce fichier est une base de données, impossible à importer.
        [code] Ce fichier est le code source d'un programme, impossible à importer.
        [markup] Ce fichier est une page web, ou du XML autre que celui de Moodle, impossible à importer.
        [zip] Ce fichier est une archive zip sans feuille de calcul ni document, impossible à importer.
       *[binary] Ce fichier contient des données binaires, impossibles à importer.
    } Enregistrez les questions au format texte, docx, CSV ou xlsx.
import_damaged =
    { $format ->
        [zip] Ce n'est pas un fichier xlsx, ods, docx ou zip valide : { $detail }.
       *[named] Ce n'est pas un fichier { $format } valide : { $detail }.
    }
import_damaged_yaml = Ce fichier YAML n'est pas valide : { $detail }, à la ligne { $line }.
import_damaged_xlsx = Ce fichier xlsx n'est pas valide : son contenu est endommagé.
import_broken_escape = Ce fichier JSON n'est pas valide : à la ligne { $line }, un texte contient une séquence \u incorrecte.
import_merge_conflict = Un conflit de fusion non résolu commence à la ligne { $line }. Gardez une seule version et retirez les marqueurs.
import_newer_format = Le paquet est au format { $version }, et cette version du bot lit les formats 1 et 2.
import_unrecognised = Le format du fichier est inconnu. Une feuille avec les en-têtes Question et Réponse fonctionne toujours.
import_unclear_question = Impossible de savoir quelle colonne contient la question. Ajoutez les en-têtes Question et Réponse.
import_unclear_answer = Impossible de savoir quelle colonne contient la réponse. Ajoutez les en-têtes Question et Réponse.
import_no_key = La feuille contient des choix, mais rien n'indique le bon. Ajoutez une colonne intitulée Bonne réponse.
import_no_questions = Le fichier a été lu au format { $format }, mais il ne contient aucune question.
import_nothing_usable =
    Le fichier ne contient aucune question utilisable (écartées : { $left_out }).
    { $problems }

## Why a question is refused

import_empty_question = La question est vide.
import_empty_answer = La réponse est vide.
import_too_long =
    { $field ->
       *[question] La question compte { $length } caractères, et la limite est de { $limit }.
        [answer] La réponse compte { $length } caractères, et la limite est de { $limit }.
        [accept] Une réponse acceptée compte { $length } caractères, et la limite est de { $limit }.
        [wrong] Un mauvais choix compte { $length } caractères, et la limite est de { $limit }.
        [category] La catégorie compte { $length } caractères, et la limite est de { $limit }.
        [round] Le titre de la manche compte { $length } caractères, et la limite est de { $limit }.
        [link] Le lien compte { $length } caractères, et la limite est de { $limit }.
        [note] La note compte { $length } caractères, et la limite est de { $limit }.
    }
import_too_many_items =
    { $field ->
       *[option] Il y a plus de { $limit } choix.
        [accept] Il y a plus de { $limit } réponses acceptées.
        [wrong] Il y a plus de { $limit } mauvais choix.
        [answer] Il y a plus de { $limit } réponses.
        [field] Il y a plus de { $limit } champs.
    }
import_placeholder = « { $question } », avec la réponse « { $answer } », ressemble à un en-tête ou à un texte provisoire.
import_repeat = Cette question figure déjà plus haut ({ $place }).

## Why a row is left out: answers and options

import_not_an_option = La réponse « { $answer } » ne fait pas partie des choix.
import_option_missing = La réponse « { $answer } » renvoie à un choix vide ou absent.
import_text_or_position = La réponse « { $answer } » peut être le texte d'un choix ou sa position. Indiquez la lettre du choix.
import_unclear_counting = La réponse « { $answer } » peut compter les choix à partir de 0 ou de 1. Indiquez la lettre du choix.
import_options_lost = La réponse « { $answer } » semble désigner un choix, mais aucun n'a été trouvé.
import_options_unordered = La réponse « { $answer } » renvoie à des choix que le fichier ne donne pas dans l'ordre.
import_no_option_marked = La réponse est vide : rien n'indique le bon choix.

## Why a row is left out: sheets

import_unclosed_quote = Un guillemet ouvre une cellule sans jamais être refermé.
import_stray_quote = Des guillemets dans une cellule ont décalé les colonnes. Doublez chacun d'eux.
import_too_many_cells = Il y a { $found } cellules au lieu de { $limit }. Mettez entre guillemets droits toute cellule qui contient le séparateur.
import_spreadsheet_error = Une cellule affiche l'erreur de tableur { $cell }.
import_question_shifted = La question n'est pas dans sa colonne : la réponse est peut-être décalée aussi.
import_answer_run_on = Il manque une cellule, et la réponse semble collée à la question.

## Why a row is left out: text formats

import_options_out_of_order = Les choix ne suivent pas l'ordre A, B, C.
import_no_braces = Il n'y a pas de réponse entre accolades.
import_unclosed_brace = L'accolade qui ouvre les réponses n'est jamais refermée.
import_several_braces = Il y a plusieurs groupes de réponses. Laissez une ligne vide entre les questions.
import_essay = Une question à développement n'a pas de réponse à vérifier.
import_no_full_credit = Aucune réponse ne donne tous les points.
import_matching = Une question d'appariement n'est pas jouable.
import_no_single_full_credit = Aucune réponse ne donne à elle seule tous les points.
import_several_marked = Plusieurs choix sont marqués d'un =. Dans un texte, écrivez \= au lieu de =.
import_range = La réponse est un intervalle de nombres, ce qui n'est pas jouable.
import_no_separator = Il manque le séparateur ({ $separator }) entre une question et sa réponse.
import_star_in_text = Un * semble faire partie du texte : impossible de savoir où commence la réponse.
import_stray_text = Ce texte ne commence pas par #Q.
import_no_caret_line = Aucune ligne commençant par ^ ne donne la réponse.
import_two_answers = Il y a deux réponses. Il manque peut-être un #Q.

## Why a row is left out: JSON and YAML

import_answer_is_object = La bonne réponse est un objet, pas du texte.
import_option_is_not_text = Une réponse est une liste ou un objet, pas du texte.
import_empty_entry = Cette entrée n'a ni question ni réponse.
import_unknown_entry = Cette entrée n'a pas de champs nommés question et answer.
import_answer_is_not_text = La réponse n'est ni un texte ni une liste de textes.

## Why a row is left out: our own pack format

import_not_a_field = La ligne n'est pas de la forme « champ: valeur ».
import_bad_level = Le niveau doit être easy, intermediate, hard ou blitz.
import_bad_format = Seul le format 1 peut être lu.
import_bad_field = Le champ doit être id, category, level, question, answer, nearest, order, accept, wrong ou note.
import_recipe = Ce type de fichier n'accepte ni image ni description d'image. Utilisez une feuille avec une colonne Picture.
import_second_field = Le champ { $field } apparaît deux fois. Laissez une ligne vide entre les questions.

## What was guessed or changed

import_encoding_guessed = Le fichier n'est pas entièrement en UTF-8 et a été lu en { $encoding }. Vérifiez les accents.
import_html_decoded = Les codes HTML comme &quot; ont été remplacés par les caractères correspondants.
import_tags_removed = Les balises HTML ont été retirées.
import_tags_kept = Du texte entre chevrons a été conservé, car une question semble porter dessus.
import_embedded_lost = La question a été conservée sans l'image ou le son de son texte. { $cause }
import_question_repeated = Les réponses qui commencent par répéter leur question ont été raccourcies.
import_responses = Les réponses comme « What is the Nile? » ont été réduites à « the Nile ».
import_forms_guessed = Pour « { $answer } », on accepte aussi : { $forms }.
import_spellings_joined = Les catégories ou les manches qui ne diffèrent que par des majuscules ou un point ont été réunies.
import_categories_filled = Chaque catégorie n'est nommée qu'une fois : les lignes qui la suivent y ont aussi été rangées.
import_long_options_dropped = Les choix de plus de { $limit } caractères ont été écartés.
import_shared_ids = Les questions qui partagent un id, comme « { $id } », en ont reçu un nouveau.
import_cut =
    { $field ->
        [category] Les noms de catégorie ont été coupés à { $limit } caractères.
        [round] Les titres de manche ont été coupés à { $limit } caractères.
       *[note] Les notes ont été coupées à { $limit } caractères.
    }
import_options_taken_as_wrong = Les réponses ne figurent pas parmi les choix : ceux-ci ont donc été considérés comme mauvais.
import_options_counted = Un nombre donné en réponse désigne un choix, et le premier choix porte le numéro { $first }.
import_unknown_level = Le niveau « { $level } » est inconnu : ses questions n'ont donc pas de niveau.
import_levels_spread = Les niveaux { $lowest } à { $highest } ont été répartis entre facile, moyen et difficile.
import_several_right = Quand plusieurs choix sont bons, le premier est affiché, et tous sont acceptés par écrit.
import_marked_option = Le choix marqué d'une étoile, ou comme vrai, a été pris pour le bon.
import_letters_spelt_out = Les choix comme « A et B » ont été écrits en entier, car l'ordre des choix est mélangé.
import_options_listed = Une question qui a un choix comme « Toutes ces réponses » énumère maintenant ses autres choix.
import_margin_dropped = Un nombre assorti d'une marge d'erreur exige une réponse exacte.
import_all_parts_right = Sur chaque ligne, tout ce qui suit le premier séparateur ({ $separator }) a été pris pour une bonne réponse.
import_all_answers_right = Rien n'indique la bonne réponse d'une liste : toutes ont donc été considérées comme bonnes.
import_hidden_sheet = La feuille masquée « { $sheet } » a été ignorée.
import_dates = Des cellules contiennent des dates, écrites ici en année-mois-jour. Mettez une cellule au format texte pour la garder telle quelle.
import_sheet_without_headings = La feuille « { $sheet } » a été ignorée, car elle n'a pas les en-têtes Question et Réponse.
import_unclear_sheet = La feuille « { $sheet } » a été ignorée. { $cause }
import_title_rows = La ligne { $number } a été prise pour l'en-tête, et le texte au-dessus pour un titre.
import_unknown_header = La ligne { $number } (« { $heading } ») a été prise pour un en-tête.

## Columns

import_unused_columns = Ces colonnes ont été ignorées : { $columns }.
import_columns_guessed = Ces colonnes ont été devinées d'après leur contenu : { $roles }.
import_guessed_role = { $role } { $columns }
import_column_letter = { $letter }
import_column_heading = « { $heading } »
import_column_both = { $letter } « { $heading } »
import_role =
    { $role ->
        [Question] question
        [Answer] bonne réponse
        [Wrong] mauvais choix
        [Option] choix (bon ou mauvais)
        [Accept] autre réponse acceptée
        [Note] note visible de tous
        [HostNote] note réservée à l'hôte
        [Category] catégorie
        [Round] manche
        [Level] niveau
        [Points] points
        [Kind] type de question
        [Picture] image
        [Sound] son
        [Tiebreaker] marque de départage
        [Number] numéro de question
        [Id] id
       *[Ignored] ignorée
    }
