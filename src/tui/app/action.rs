use super::Panel;
use crate::puzzle::Peg;
use crate::recording::CallId;
use crate::solver::EditPlace;

/// Something that the user asked for. Each mode acts on those that mean
/// something to it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    // The program
    Quit,
    Suspend,
    Repaint,
    Help,
    PreviousHelpPage,
    NextHelpPage,
    Cancel,
    NextMode,
    NextLanguage,
    NextTheme,
    NextSyntax,
    Zoom,
    NextPanel,
    PreviousPanel,
    ShowPanel(Panel),

    // Playback
    PlayPause,
    Forward,
    Back,
    First,
    Last,
    AskForMove,
    Seek(usize),
    Restart,
    Faster,
    Slower,
    /// The digit pressed: 0 stands for ten.
    Disks(u8),
    FewerDisks,
    MoreDisks,

    // Going through the code
    NextLine,
    PreviousLine,
    NextStep,
    FinishCall,
    GoToStop(usize),
    /// These choose the waiting call whose variables are shown.
    SelectCaller,
    SelectInner,
    SelectCall(CallId),
    /// From now on, playback also stops at each call and return. Only the
    /// lesson asks for this.
    MarkEveryCall,

    // Other programs
    NextBug,
    HideBug,
    Diagnose,
    NextAlgorithm,
    Correct,
    EarlierProgram,
    Edit,
    ValueUp,
    ValueDown,
    Choose(EditPlace),

    // Typing
    Digit(u8),
    Peg(Peg),
    Erase,
    Confirm,

    // Moving disks by hand
    CursorLeft,
    CursorRight,
    UseCursor,
    DragOver(Peg),
    /// The mouse button came up, over a peg or elsewhere.
    Release(Option<Peg>),
    Hint,
    Solve,
    Scramble,

    // The lesson
    NextPage,
    PreviousPage,
    FirstPage,
    LastPage,
    ShowPage(usize),
}
