## The `questions convert` command

import_summary = Leído como { $format }. Preguntas válidas: { $usable }; descartadas: { $left_out }.
import_cannot_read = no se puede leer { $file }
import_cannot_import = no se puede importar { $file }

## Formats

import_format_aiken = Aiken
import_format_csv = CSV
import_format_gift = GIFT
import_format_json = JSON
import_format_list = lista simple
import_format_ods = ods
import_format_open_trivia_db = JSON de Open Trivia DB
import_format_open_trivia_qa = texto de OpenTriviaQA
import_format_own_json = JSON de Quizboard
import_format_own_pack = paquete de Quizboard
import_format_tsv = TSV
import_format_xlsx = xlsx
import_format_yaml = YAML
import_format_zip = { $format } en un zip

## Places in a file

import_line = Línea { $line }
import_row = Fila { $number }
import_row_of_sheet = Fila { $number } de la hoja «{ $sheet }»
import_entry = Pregunta { $number }, línea { $line }
import_problem = { $place }: { $cause }

## Why a file is refused

import_too_large = El archivo supera los { $megabytes } MB. Divídelo en archivos más pequeños.
import_too_many = El archivo tiene más de { $thousands } mil preguntas. Divídelo en archivos más pequeños.
import_unfolds = Al expandirse, el archivo tiene demasiados datos. Copia solo las preguntas a un archivo nuevo, o divídelo.
import_too_deep = El archivo tiene más de { $limit } niveles de anidación, y ninguna lista de preguntas necesita tantos.
import_empty_file = El archivo está vacío.
import_unsupported =
    { $kind ->
        [office] Es un archivo antiguo de Office, que no se puede importar.
        [pdf] El archivo es un PDF, que no se puede importar.
        [rtf] El archivo es un documento RTF, que no se puede importar.
        [picture] El archivo es una imagen, que no se puede importar.
        [archive] Es un archivo comprimido, que no se puede importar.
        [database] El archivo es una base de datos, que no se puede importar.
        [code] El archivo es el código fuente de un programa, y no se puede importar.
        [markup] El archivo es una página web, o un XML que no es de Moodle, y no se puede importar.
        [zip] El archivo es un zip sin hoja de cálculo ni documento, y no se puede importar.
       *[binary] El archivo contiene datos binarios, que no se pueden importar.
    } Guarda las preguntas como texto, docx, CSV o xlsx.
import_damaged =
    { $format ->
        [zip] No es un archivo xlsx, ods, docx o zip válido: { $detail }.
       *[named] No es un archivo { $format } válido: { $detail }.
    }
import_damaged_yaml = El archivo no es un YAML válido: { $detail }, en la línea { $line }.
import_damaged_xlsx = El archivo no es un xlsx válido: su contenido está dañado.
import_broken_escape = El archivo no es un JSON válido: un texto de la línea { $line } tiene una secuencia \u incorrecta.
import_merge_conflict = En la línea { $line } empieza un conflicto de fusión sin resolver. Deja una sola versión y quita los marcadores.
import_newer_format = El paquete está en el formato { $version }, y esta versión del bot lee los formatos 1 y 2.
import_unrecognised = El archivo no tiene un formato conocido. Una hoja con los encabezados Pregunta y Respuesta siempre funciona.
import_unclear_question = No queda claro qué columna tiene la pregunta. Pon los encabezados Pregunta y Respuesta sobre las columnas.
import_unclear_answer = No queda claro qué columna tiene la respuesta. Pon los encabezados Pregunta y Respuesta sobre las columnas.
import_no_key = La hoja tiene opciones, pero nada indica cuál es la correcta. Añade una columna titulada Respuesta correcta.
import_no_questions = El archivo se leyó como { $format }, pero no tiene preguntas.
import_nothing_usable =
    El archivo no tiene ninguna pregunta válida (descartadas: { $left_out }).
    { $problems }

## Why a question is refused

import_empty_question = La pregunta está vacía.
import_empty_answer = La respuesta está vacía.
import_too_long =
    { $field ->
       *[question] La pregunta tiene { $length } caracteres, y el límite es { $limit }.
        [answer] La respuesta tiene { $length } caracteres, y el límite es { $limit }.
        [accept] Una respuesta aceptada tiene { $length } caracteres, y el límite es { $limit }.
        [wrong] Una opción incorrecta tiene { $length } caracteres, y el límite es { $limit }.
        [category] La categoría tiene { $length } caracteres, y el límite es { $limit }.
        [round] El título de la ronda tiene { $length } caracteres, y el límite es { $limit }.
        [link] El enlace tiene { $length } caracteres, y el límite es { $limit }.
        [note] La nota tiene { $length } caracteres, y el límite es { $limit }.
    }
import_too_many_items =
    { $field ->
       *[option] Hay más de { $limit } opciones.
        [accept] Hay más de { $limit } respuestas aceptadas.
        [wrong] Hay más de { $limit } opciones incorrectas.
        [answer] Hay más de { $limit } respuestas.
        [field] Hay más de { $limit } campos.
    }
import_placeholder = «{ $question }», con la respuesta «{ $answer }», parece un encabezado o un texto de relleno.
import_repeat = Repite una pregunta anterior ({ $place }).

## Why a row is left out: answers and options

import_not_an_option = La respuesta «{ $answer }» no está entre las opciones.
import_option_missing = La respuesta «{ $answer }» señala una opción que falta o está vacía.
import_text_or_position = La respuesta «{ $answer }» puede ser el texto de una opción o su posición. Indica la letra de la opción.
import_unclear_counting = La respuesta «{ $answer }» puede contar las opciones desde 0 o desde 1. Indica la letra de la opción.
import_options_lost = La respuesta «{ $answer }» parece señalar una opción, pero no se encontró ninguna.
import_options_unordered = La respuesta «{ $answer }» se refiere a opciones que el archivo no da en orden.
import_no_option_marked = La respuesta está vacía, así que nada indica qué opción es la correcta.

## Why a row is left out: sheets

import_unclosed_quote = Unas comillas abren una celda y nunca se cierran.
import_stray_quote = Unas comillas dentro de una celda desplazaron las columnas. Escribe cada una dos veces.
import_too_many_cells = Hay { $found } celdas en lugar de { $limit }. Pon entre comillas rectas las celdas que contengan el separador.
import_spreadsheet_error = Una celda muestra el error de hoja de cálculo { $cell }.
import_question_shifted = La pregunta no está en su columna, así que la respuesta también puede estar desplazada.
import_answer_run_on = Falta una celda, y la respuesta parece pegada a la pregunta.

## Why a row is left out: text formats

import_options_out_of_order = Las opciones no siguen el orden A, B, C.
import_no_braces = No hay ninguna respuesta entre llaves.
import_unclosed_brace = La llave que abre las respuestas nunca se cierra.
import_several_braces = Hay varios grupos de respuestas. Deja una línea en blanco entre preguntas.
import_essay = Una pregunta de desarrollo no tiene respuesta que comprobar.
import_no_full_credit = Ninguna respuesta da todos los puntos.
import_matching = No se puede jugar una pregunta de emparejar.
import_no_single_full_credit = Ninguna respuesta da por sí sola todos los puntos.
import_several_marked = Hay varias opciones marcadas con =. Dentro de un texto, escribe \= en lugar de =.
import_range = La respuesta es un intervalo de números, y eso no se puede jugar.
import_no_separator = Falta el separador ({ $separator }) entre una pregunta y su respuesta.
import_star_in_text = Un * parece formar parte del texto, y no queda claro dónde empieza la respuesta.
import_stray_text = Este texto no empieza con #Q.
import_no_caret_line = Ninguna línea que empiece con ^ da la respuesta.
import_two_answers = Hay dos respuestas. Puede que falte un #Q.

## Why a row is left out: JSON and YAML

import_answer_is_object = La respuesta correcta es un objeto, no un texto.
import_option_is_not_text = Una respuesta es una lista o un objeto, no un texto.
import_empty_entry = Esta entrada no tiene pregunta ni respuesta.
import_unknown_entry = Esta entrada no tiene campos llamados question y answer.
import_answer_is_not_text = La respuesta no es un texto ni una lista de textos.

## Why a row is left out: our own pack format

import_not_a_field = La línea no tiene la forma «campo: valor».
import_bad_level = El nivel debe ser easy, intermediate, hard o blitz.
import_bad_format = Solo se puede leer el formato 1.
import_bad_field = El campo debe ser id, category, level, question, answer, nearest, order, accept, wrong o note.
import_recipe = Este tipo de archivo no admite imágenes ni sus descripciones. Usa una hoja con una columna Picture.
import_second_field = El campo { $field } aparece dos veces. Deja una línea en blanco entre preguntas.

## What was guessed or changed

import_encoding_guessed = El archivo no está todo en UTF-8 y se leyó como { $encoding }. Revisa las tildes.
import_html_decoded = Los códigos HTML como &quot; se convirtieron en los caracteres que representan.
import_tags_removed = Se quitaron las etiquetas HTML.
import_tags_kept = Se conservó texto entre < y >, porque parece ser el tema de una pregunta.
import_embedded_lost = La pregunta se conservó sin la imagen o el sonido de su texto. { $cause }
import_question_repeated = Se acortaron las respuestas que empiezan repitiendo su pregunta.
import_responses = Las respuestas como «What is the Nile?» se acortaron a «the Nile».
import_forms_guessed = Para «{ $answer }», también vale: { $forms }.
import_spellings_joined = Se unieron las categorías o rondas que solo difieren en mayúsculas o en un punto.
import_categories_filled = Cada categoría se nombra una sola vez, así que las filas siguientes también se incluyeron en ella.
import_long_options_dropped = Se descartaron las opciones de más de { $limit } caracteres.
import_shared_ids = Las preguntas que comparten un id, como «{ $id }», recibieron uno nuevo.
import_cut =
    { $field ->
        [category] Los nombres de categoría se recortaron a { $limit } caracteres.
        [round] Los títulos de ronda se recortaron a { $limit } caracteres.
       *[note] Las notas se recortaron a { $limit } caracteres.
    }
import_options_taken_as_wrong = Las respuestas no están entre las opciones, así que estas se tomaron como incorrectas.
import_options_counted = Un número como respuesta señala una opción, y la primera opción es la { $first }.
import_unknown_level = No se reconoce el nivel «{ $level }», así que sus preguntas quedan sin nivel.
import_levels_spread = Los niveles del { $lowest } al { $highest } se repartieron entre fácil, medio y difícil.
import_several_right = Si hay varias opciones correctas, se muestra la primera, y por escrito vale cualquiera.
import_marked_option = La opción marcada con asterisco, o como verdadera, se tomó como la correcta.
import_letters_spelt_out = Las opciones como «A y B» se escribieron completas, porque las opciones se barajan.
import_options_listed = Una pregunta con una opción como «Todas las anteriores» ahora enumera sus otras opciones.
import_margin_dropped = Un número con margen de error exige la respuesta exacta.
import_all_parts_right = En cada línea, todo lo que sigue al primer separador ({ $separator }) se tomó como respuesta correcta.
import_all_answers_right = Nada indica cuál es la respuesta correcta de una lista, así que todas se tomaron como correctas.
import_hidden_sheet = Se omitió la hoja oculta «{ $sheet }».
import_dates = Algunas celdas tienen fechas, que se escribieron como año-mes-día. Da formato de texto a una celda para conservarla tal cual.
import_sheet_without_headings = Se omitió la hoja «{ $sheet }», porque no tiene los encabezados Pregunta y Respuesta.
import_unclear_sheet = Se omitió la hoja «{ $sheet }». { $cause }
import_title_rows = La fila { $number } se tomó como encabezado, y el texto de arriba como título.
import_unknown_header = La fila { $number } («{ $heading }») se tomó como encabezado.

## Columns

import_unused_columns = No se usaron estas columnas: { $columns }.
import_columns_guessed = Estas columnas se dedujeron por su contenido: { $roles }.
import_guessed_role = { $role } { $columns }
import_column_letter = { $letter }
import_column_heading = «{ $heading }»
import_column_both = { $letter } «{ $heading }»
import_role =
    { $role ->
        [Question] pregunta
        [Answer] respuesta correcta
        [Wrong] opción incorrecta
        [Option] opción (correcta o no)
        [Accept] también se acepta
        [Note] nota pública
        [HostNote] nota para quien dirige
        [Category] categoría
        [Round] ronda
        [Level] nivel
        [Points] puntos
        [Kind] tipo de pregunta
        [Picture] imagen
        [Sound] sonido
        [Tiebreaker] marca de desempate
        [Number] número de pregunta
        [Id] id
       *[Ignored] sin usar
    }
