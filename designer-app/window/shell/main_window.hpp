#pragma once

#include "window/document/document.hpp"
#include "window/files/file_keeper.hpp"

#include <QMainWindow>

class QLabel;
class QSplitter;
class QStackedWidget;

namespace chariot::window {

class CampaignActions;
class CampaignPanel;
class Output;
class PresetGallery;
class Workspace;

/// One open file.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    MainWindow();
    ~MainWindow() override;

    /// Opens the first file here, and each of the others in a window of its own. GCS files are imported.
    void open(const QStringList& paths);
    /// Opens a file here if this window is unused, or else in a window of its own.
    void open_from_desktop(const QString& path);
    /// Offers each piece of work that a crash left unsaved.
    void offer_recovery();
    /// Starts again from a ready-made chariot.
    void start_with(const Chariot& chariot);
    void start_campaign();
    void start_ready_fight(std::string_view id);
    void suggest();
    void race();
    /// Moves the whole file to the other edition, as one step, and says what changed.
    void convert();
    /// Asks for a file and opens it.
    void browse();
    /// Prints the selection, or in the gallery the preset that is highlighted.
    void print(bool preview);

    /// The switch, for a menu or a button.
    [[nodiscard]] QAction* players_looking() const { return players_looking_; }
    [[nodiscard]] Document& document() { return document_; }
    [[nodiscard]] FileKeeper& files() const { return *files_; }
    [[nodiscard]] Output& output() const { return *output_; }
    [[nodiscard]] CampaignActions& campaign_actions() const { return *campaign_actions_; }
    [[nodiscard]] CampaignPanel& campaign_panel() const { return *campaign_panel_; }
    [[nodiscard]] Workspace& workspace() const { return *workspace_; }

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
    bool focusNextPrevChild(bool next) override;
    void closeEvent(QCloseEvent* event) override;
    void changeEvent(QEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    [[nodiscard]] static MainWindow* another();
    QWidget* welcome_page();
    QWidget* disk_notice();

    void refresh();
    void make_room();

    Document document_;
    FileKeeper* files_;

    QAction* players_looking_;
    Output* output_;
    CampaignActions* campaign_actions_;
    CampaignPanel* campaign_panel_;
    Workspace* workspace_;
    QSplitter* splitter_;
    QStackedWidget* pages_;
    PresetGallery* gallery_ = nullptr;
};

} // namespace chariot::window
