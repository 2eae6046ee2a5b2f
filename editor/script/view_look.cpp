#include "editor/script/view_look.h"

namespace cantrip {
namespace {

using S = Scintilla;

constexpr int markerSize = 12;
constexpr long mostWrappedBytes = 16 << 10;

bool isInForm(const S& view) {
    return view.property(inFormProperty).toBool();
}

void setFontAndColors(const S& view, const Theme& theme) {
    view.SendScintilla(S::SCI_STYLESETFONT, uintptr_t{S::STYLE_DEFAULT},
                       theme.codeFont().family().toUtf8().constData());
    view.send(S::SCI_STYLESETSIZEFRACTIONAL, S::STYLE_DEFAULT,
              std::lround((theme.codeFont().pointSizeF() + (isInForm(view) ? -0.5 : 0.75) + theme.zoom()) *
                          int{S::SC_FONT_SIZE_MULTIPLIER}));
    view.send(S::SCI_STYLESETFORE, S::STYLE_DEFAULT, S::rgb(theme.color(Tone::Text)));
    view.send(S::SCI_STYLESETBACK, S::STYLE_DEFAULT, S::rgb(theme.color(Tone::Editor)));
    view.send(S::SCI_STYLECLEARALL);
    for (std::size_t style = 0; style < styleCount; ++style) {
        view.send(S::SCI_STYLESETFORE, static_cast<long>(style), S::rgb(theme.color(static_cast<Style>(style))));
    }
    view.send(S::SCI_STYLESETFORE, secondOperatorStyle, S::rgb(theme.color(Style::Operator)));
    view.send(S::SCI_STYLESETFORE, S::STYLE_LINENUMBER, S::rgb(theme.color(Tone::Faint)));
    view.send(S::SCI_STYLESETBACK, S::STYLE_LINENUMBER, S::rgb(theme.color(Tone::Editor)));
    view.send(S::SCI_STYLESETFORE, S::STYLE_INDENTGUIDE, S::rgb(theme.color(Tone::Faint)));
    view.send(S::SCI_SETCARETFORE, S::rgb(theme.color(Tone::Accent)));
    view.send(S::SCI_SETCARETLINEBACK, S::rgb(theme.color(Tone::CurrentLine)));
    view.send(S::SCI_SETSELBACK, 1, S::rgb(theme.color(Tone::Selection)));
    view.send(S::SCI_SETFOLDMARGINCOLOUR, 1, S::rgb(theme.color(Tone::Editor)));
    view.send(S::SCI_SETFOLDMARGINHICOLOUR, 1, S::rgb(theme.color(Tone::Editor)));
}

void setMarks(const S& view, const Theme& theme) {
    const auto define = [&](Mark mark, long style, Tone tone, long fill) {
        const auto number = static_cast<long>(mark);
        view.send(S::SCI_INDICSETSTYLE, number, style);
        view.send(S::SCI_INDICSETFORE, number, S::rgb(theme.color(tone)));
        view.send(S::SCI_INDICSETALPHA, number, fill);
        view.send(S::SCI_INDICSETOUTLINEALPHA, number, 0);
        view.send(S::SCI_INDICSETUNDER, number, fill > 0 ? 1 : 0);
    };
    define(Mark::Unreached, S::INDIC_FULLBOX, Tone::Error, 45);
    define(Mark::Deciding, S::INDIC_FULLBOX, Tone::Warning, 50);
    define(Mark::Call, S::INDIC_FULLBOX, Tone::Accent, 75);
    define(Mark::Match, S::INDIC_FULLBOX, Tone::Warning, 75);
    define(Mark::Slot, S::INDIC_FULLBOX, Tone::Accent, 40);
    define(Mark::Bracket, S::INDIC_FULLBOX, Tone::Dim, 90);
    define(Mark::LoneBracket, S::INDIC_FULLBOX, Tone::Error, 110);
    define(Mark::Warning, S::INDIC_SQUIGGLEPIXMAP, Tone::Warning, 0);
    define(Mark::Error, S::INDIC_SQUIGGLEPIXMAP, Tone::Error, 0);
}

void setMarkers(const S& view, const Theme& theme) {
    const auto define = [&](long marker, const QIcon& icon) {
        const QImage image = icon.pixmap(QSize(markerSize, markerSize), 1).toImage();
        view.send(S::SCI_RGBAIMAGESETWIDTH, image.width());
        view.send(S::SCI_RGBAIMAGESETHEIGHT, image.height());
        view.SendScintilla(S::SCI_MARKERDEFINERGBAIMAGE, static_cast<unsigned long>(marker), image);
    };
    define(static_cast<long>(Marker::Warning), theme.icon(Severity::Warning));
    define(static_cast<long>(Marker::Error), theme.icon(Severity::Error));
    for (const long marker : {S::SC_MARKNUM_FOLDEROPEN, S::SC_MARKNUM_FOLDEROPENMID}) {
        define(marker, theme.icon("chevron-down", Tone::Faint));
    }
    for (const long marker : {S::SC_MARKNUM_FOLDER, S::SC_MARKNUM_FOLDEREND}) {
        define(marker, theme.icon("chevron-right", Tone::Accent));
    }
    for (const long marker : {S::SC_MARKNUM_FOLDERSUB, S::SC_MARKNUM_FOLDERTAIL, S::SC_MARKNUM_FOLDERMIDTAIL}) {
        view.send(S::SCI_MARKERDEFINE, marker, S::SC_MARK_EMPTY);
    }
}

/// A short script is often one long line, so it wraps. A long one scrolls sideways: wrapping measures every line, in
/// stretches that hold up the keys.
void fitToText(const S& view) {
    view.send(S::SCI_SETWRAPMODE,
              view.send(S::SCI_GETLENGTH) <= mostWrappedBytes ? S::SC_WRAP_WHITESPACE : S::SC_WRAP_NONE);
    if (isInForm(view)) {
        return;
    }
    const std::string widest(std::max<std::size_t>(std::to_string(view.send(S::SCI_GETLINECOUNT)).size(), 2), '9');
    view.send(S::SCI_SETMARGINWIDTHN, static_cast<long>(Margin::Numbers),
              view.SendScintilla(S::SCI_TEXTWIDTH, uintptr_t{S::STYLE_LINENUMBER}, widest.c_str()) + 8);
}

void layOut(S& view) {
    const auto margin = [&](Margin which, long type, long markers, long width) {
        view.send(S::SCI_SETMARGINTYPEN, static_cast<long>(which), type);
        view.send(S::SCI_SETMARGINMASKN, static_cast<long>(which), markers);
        view.send(S::SCI_SETMARGINWIDTHN, static_cast<long>(which), width);
    };
    margin(Margin::Problems, S::SC_MARGIN_BACK, 0b11, markerSize + 8);
    margin(Margin::Numbers, S::SC_MARGIN_NUMBER, 0, 0);
    margin(Margin::Folds, S::SC_MARGIN_SYMBOL, static_cast<int>(S::SC_MASK_FOLDERS), markerSize + 8);
    for (const Margin each : {Margin::Problems, Margin::Numbers, Margin::Folds}) {
        view.send(S::SCI_SETMARGINSENSITIVEN, static_cast<long>(each), 1);
        view.send(S::SCI_SETMARGINCURSORN, static_cast<long>(each), S::SC_CURSORARROW);
    }
    view.send(S::SCI_ANNOTATIONSETVISIBLE, S::ANNOTATION_STANDARD);
    view.send(S::SCI_SETAUTOMATICFOLD,
              S::SC_AUTOMATICFOLD_SHOW | S::SC_AUTOMATICFOLD_CLICK | S::SC_AUTOMATICFOLD_CHANGE);
    view.send(S::SCI_SETFOLDFLAGS, S::SC_FOLDFLAG_LINEAFTER_CONTRACTED);
    view.send(S::SCI_SETMARGINLEFT, 0, 2);
    view.send(S::SCI_SETEXTRAASCENT, 3);
    view.send(S::SCI_SETEXTRADESCENT, 2);
    view.send(S::SCI_SETCARETWIDTH, 2);
    view.send(S::SCI_SETCARETLINEVISIBLE, 1);
    view.send(S::SCI_SETCARETLINEVISIBLEALWAYS, 1);
    view.send(S::SCI_SETYCARETPOLICY, S::CARET_SLOP | S::CARET_STRICT | S::CARET_EVEN, 2);

    view.send(S::SCI_SETWRAPINDENTMODE, S::SC_WRAPINDENT_INDENT);
    view.send(S::SCI_SETLAYOUTCACHE, S::SC_CACHE_PAGE);
    view.send(S::SCI_SETSCROLLWIDTH, 1);
    view.send(S::SCI_SETSCROLLWIDTHTRACKING, 1);
    view.setFrameShape(QFrame::NoFrame);
    if (isInForm(view)) {
        view.send(S::SCI_SETMARGINWIDTHN, static_cast<long>(Margin::Folds), 0);
        // Scrolling the form must not move the focus.
        view.setFocusPolicy(Qt::StrongFocus);
        view.send(S::SCI_SETMARGINLEFT, 0, 0);
        view.send(S::SCI_SETCARETLINEVISIBLE, 0);
        view.send(S::SCI_SETEXTRAASCENT, 2);
        view.send(S::SCI_SETEXTRADESCENT, 1);
        view.send(S::SCI_SETYCARETPOLICY, S::CARET_EVEN, 0);
    }
}

} // namespace

void followTheme(Scintilla& view, const Theme& theme) {
    const auto restyle = [&view, &theme] {
        setFontAndColors(view, theme);
        setMarks(view, theme);
        setMarkers(view, theme);
        fitToText(view);
    };
    layOut(view);
    restyle();
    QObject::connect(&theme, &Theme::changed, &view, restyle);
    QObject::connect(&theme, &Theme::zoomChanged, &view, restyle);
    QObject::connect(&view, &S::SCN_UPDATEUI, &view, [&view](int what) {
        if ((what & S::SC_UPDATE_CONTENT) != 0) {
            fitToText(view);
        }
    });
}

} // namespace cantrip
