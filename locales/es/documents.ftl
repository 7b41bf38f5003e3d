## Formats

import_format_docx = Word
import_format_markdown = Markdown
import_format_moodle = Moodle XML
import_format_moxquizz = MoxQuizz
import_format_text = texto
import_format_xls = xls

## The form

paste_title = Pegar un quiz
paste_name = Nombre del paquete
paste_questions = Preguntas y respuestas
paste_questions_hint =
    1. ¿Qué río pasa por Lisboa?
    Respuesta: el Tajo
paste_more = El resto, si no cupo
paste_more_hint = En cada campo caben 4000 caracteres. Empieza este con una pregunta.
paste_full = Un campo llegó a su límite de 4000 caracteres, así que puede faltar el final de lo que pegaste ahí.

## Why a file is refused

document_no_answers =
    { $count ->
        [one] El quiz tiene una pregunta, pero no se encontró la respuesta.
       *[other] El quiz tiene { $count } preguntas, pero no se encontró ninguna respuesta.
    } Escribe «Respuesta: …» debajo de cada pregunta, o una lista numerada bajo el título «Respuestas».
document_none_marked = Las preguntas tienen varias líneas debajo, pero no se reconoció nada que marque las correctas. Pon un * después de cada opción correcta, o «Respuesta:» antes de cada respuesta.
document_grid = Una tabla tiene varias preguntas en la misma fila, y no queda claro dónde están sus respuestas. Pon una pregunta por fila, bajo los encabezados Pregunta y Respuesta.
document_old_word = El archivo es un documento antiguo de Word (.doc), que no se puede importar. Guárdalo como docx.
document_password = El archivo está protegido con contraseña. Guarda una copia sin ella.
document_other_program = El archivo es una presentación o un tipo de documento que no se puede importar. Guárdalo como docx, o copia su texto.
json_comment = La línea { $line } tiene un comentario, y JSON no los admite. Quita los comentarios.
list_separator = Las líneas parecen divididas por «{ $separator }», que no se reconoce. Pon una tabulación, una coma, un punto y coma o una barra vertical entre pregunta y respuesta, y cada pregunta en su propia línea.
moodle_cut_short = El archivo no es un Moodle XML válido: termina antes de cerrar su última etiqueta.
xls_damaged = El archivo no es un xls válido: su contenido está dañado.

## Why a question is left out

document_no_answer = No se encontró respuesta para «{ $question }».
document_no_option_marked = No se reconoció nada que marque una línea debajo de «{ $question }» como la opción correcta o la respuesta.
document_answer_unclear = «{ $answer }» puede ser la respuesta o parte de la pregunta. Si es la respuesta, ponla en su propia línea, después de «Respuesta:».
document_two_answers = Hay varias respuestas después de «{ $question }». Puede que a una pregunta entre ellas le falte el número.
document_not_in_key = En la lista de respuestas no hay ninguna con el número de «{ $question }».
document_key_miscounted = La lista de la línea { $line } se tomó como lista de respuestas. Su longitud es { $answers }, y la de la lista de preguntas, { $questions }. Si son las respuestas, numera ambas.
document_key_unmatched = La lista de la línea { $line } se tomó como lista de respuestas, pero no está claro cuáles son de esta ronda. Si son las respuestas, pon el título de cada ronda encima de las suyas.
moodle_unplayable = No se puede jugar una pregunta de tipo «{ $kind }».

## What was guessed or changed

document_answer_taken =
    { $way ->
        [Bold] El texto destacado al final de una pregunta se tomó como su respuesta.
        [Below] La línea debajo de una pregunta se tomó como su respuesta.
        [Brackets] El texto entre paréntesis o corchetes después de una pregunta se tomó como su respuesta. Comprueba que no sea una pista.
        [Dash] El texto después del guion de una pregunta se tomó como su respuesta.
       *[After] El texto después de un signo de interrogación, o en mayúsculas después de un punto, se tomó como la respuesta.
    }
document_option_marked = La opción con asterisco, marcada o destacada se tomó como la correcta.
document_key_used = Las respuestas se tomaron de la lista de respuestas.
document_key_uneven = La lista de la línea { $line } no tiene tantas respuestas ({ $answers }) como preguntas tiene su ronda ({ $questions }). Comprueba que los números no se hayan desplazado.
document_key_unused = Algunas respuestas, a partir de la línea { $line }, no encajan en ninguna ronda y no se usaron.
document_key_by_order = La lista numerada de la línea { $line } se tomó como lista de respuestas, por orden, para preguntas sin número. Comprueba que cada una tenga su propia respuesta.
document_key_unheaded = La lista que empieza en la línea { $line } no tiene título y se tomó como la lista de respuestas. Comprueba que lo sea.
document_odd = Revisa { $count ->
        [one] la línea
       *[other] las líneas
    } { $lines }: { $sign ->
        [NumberSkips] la numeración da un salto, así que una pregunta anterior puede haberse perdido o unido a otra.
        [QuestionJoined] la pregunta «{ $text }» se formó con varias líneas, y puede que no todas sean suyas.
        [QuestionUnlabelled] la pregunta «{ $text }» no tiene número ni etiqueta, a diferencia de las demás.
        [AnswerPlace] la respuesta «{ $text }» se encontró donde están pocas de las demás.
        [AnswerFollowed] la respuesta «{ $text }» tiene justo debajo una línea que no se usó.
        [AnswerRepeats] la mayoría de las respuestas empiezan como «{ $text }», que quizá incluya una etiqueta o no sea una respuesta.
        [PlainOptions] la pregunta «{ $text }» tiene más opciones que las demás, y algunas pueden ser otro texto.
        [FewRead] se omitió la mayoría de las preguntas, así que las que quedan, como «{ $text }», pueden estar mal leídas.
        [AnswerAsks] la respuesta «{ $text }» tiene un signo de interrogación y podría ser una pregunta.
        [AnswerScraps] a la respuesta «{ $text }» parece sobrarle una etiqueta, un número o un signo.
        [QuestionScraps] la pregunta «{ $text }» parece incluir una respuesta, una opción u otro texto que sobra.
        [AnswerLong] la respuesta «{ $text }» podría ser demasiado larga para escribirla. Deja solo lo esencial.
        [QuestionLong] la pregunta «{ $text }» es mucho más larga que las demás.
        [QuestionDash] la pregunta «{ $text }» se cortó en un guion, que podría formar parte de ella.
        [QuestionLost] «{ $text }» parece una pregunta, pero no se usó.
        [QuestionBrief] «{ $text }» no pregunta nada, y quizá no sea una pregunta.
        [QuestionChat] la pregunta «{ $text }» podría ser solo charla.
       *[QuestionCut] la pregunta «{ $text }» parece empezar a mitad de una frase.
    }
document_unused_lines =
    { $count ->
        [one] No se usó la línea { $lines } («{ $text }»).
       *[other] No se usaron { $count } líneas, empezando por «{ $text }»: { $lines }.
    }
moxquizz_pattern_dropped = No se usaron las líneas Regexp que son más que una lista de palabras.
xls_numbers = Un xls da los números sin su formato, como 0.5 en lugar de 50 %. Revisa esas respuestas, o guarda el archivo como xlsx.
