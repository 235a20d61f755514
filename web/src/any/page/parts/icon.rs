//! Small pictures, each a few strokes on a grid of 24.

use yew::prelude::*;

#[derive(Clone, Copy)]
pub struct Icon(&'static str);

impl Icon {
    pub const AGAIN: Self = Self("M20 4v5h-5M19.5 9A8 8 0 1 0 20 13");
    pub const BACK: Self = Self("M15 5l-7 7 7 7");
    pub const CLOSE: Self = Self("M6 6l12 12M18 6L6 18");
    pub const DONE: Self = Self("M4 13l5 5L20 7");
    pub const EDIT: Self = Self("M4 20l1-5L16 4l4 4L9 19zM13 7l4 4");
    pub const FIRST: Self = Self("M18 5l-7 7 7 7M6 5v14");
    pub const FLAG: Self = Self("M5 21V4h13l-3 4 3 4H5");
    pub const GRAPH: Self = Self("M4 4v16h16M8 15l3-5 4 3 5-7");
    pub const HINT: Self = Self("M9 17c0-3-3-4-3-8a6 6 0 0 1 12 0c0 4-3 5-3 8zM10 21h4");
    pub const HURRY: Self = Self("M13 3L5 14h6l-1 7 9-11h-6z");
    pub const LAST: Self = Self("M6 5l7 7-7 7M18 5v14");
    pub const LIST: Self = Self("M4 6h16M4 12h16M4 18h16");
    pub const NEW: Self = Self("M12 5v14M5 12h14");
    pub const ON: Self = Self("M9 5l7 7-7 7");
    pub const OPEN: Self = Self("M3 19V5h6l2 3h10v11z");
    pub const PAUSE: Self = Self("M8 5v14M16 5v14");
    pub const PLAY: Self = Self("M7 4l13 8-13 8z");
    pub const REDO: Self = Self("M15 4l5 5-5 5M20 9H10a5.5 5.5 0 0 0 0 11h4");
    pub const SHARE: Self = Self("M12 15V3M8 7l4-4 4 4M5 12v8h14v-8");
    pub const SLIDERS: Self = Self("M4 7h16M4 17h16M9 4v6M15 14v6");
    pub const TARGET: Self = Self("M4 12a8 8 0 1 0 16 0 8 8 0 1 0-16 0M10 12a2 2 0 1 0 4 0 2 2 0 1 0-4 0");
    pub const TURN: Self = Self("M4 11h10v10H4zM11 5h3a6 6 0 0 1 6 6v2M13 2l-3 3 3 3");
    pub const UNDO: Self = Self("M9 4L4 9l5 5M4 9h10a5.5 5.5 0 0 1 0 11h-4");
    pub const UP: Self = Self("M6 12l6-6 6 6M6 19l6-6 6 6");

    pub fn draw(self) -> Html {
        html! { <svg class="icon" viewBox="0 0 24 24" aria-hidden="true"><path d={self.0} /></svg> }
    }
}
