//! `quizboard questions convert`, from outside.

mod convert {
    mod answers;
    mod columns;
    mod damage;
    mod formats;
    mod habits;
    mod hosts;
    mod limits;
    mod media;
    mod run;
    mod samples;
    mod sheets;
    mod spreadsheets;
    mod workbooks;
}
