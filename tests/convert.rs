//! `quizboard questions convert`, from outside.

mod convert {
    mod answers;
    mod damage;
    mod documents;
    mod formats;
    mod hosts;
    mod limits;
    mod media;
    mod programs;
    mod run;
    mod samples;
    mod sheets;
    mod spreadsheets;
    mod word;
    mod workbooks;
}
