<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en" sourcelanguage="en">
<context>
    <name>cantrip::BreakpointsPanel</name>
    <message numerus="yes">
        <source>%n hit(s)</source>
        <translation>
            <numerusform>%n hit</numerusform>
            <numerusform>%n hits</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>cantrip::CatalogueNewsPanel</name>
    <message numerus="yes">
        <source>%n script(s) broken</source>
        <translation>
            <numerusform>%n script broken</numerusform>
            <numerusform>%n scripts broken</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The game&apos;s catalogue has %n change(s).</source>
        <translation>
            <numerusform>The game&apos;s catalogue has %n change.</numerusform>
            <numerusform>The game&apos;s catalogue has %n changes.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>cantrip::ChangesPanel</name>
    <message numerus="yes">
        <source>%n difference(s) from the recording</source>
        <translation>
            <numerusform>%n difference from the recording</numerusform>
            <numerusform>%n differences from the recording</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>cantrip::Inspector</name>
    <message numerus="yes">
        <source>%n selected</source>
        <translation>
            <numerusform>%n selected</numerusform>
            <numerusform>%n selected</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>cantrip::OutputModel</name>
    <message numerus="yes">
        <source>%n failure(s) in all. Each place is listed once; click it to go there.</source>
        <translation>
            <numerusform>%n failure. Click it to go there.</numerusform>
            <numerusform>%n failures in all. Each place is listed once; click it to go there.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>cantrip::PlaceView</name>
    <message numerus="yes">
        <source>%n place(s)</source>
        <translation>
            <numerusform>%n place</numerusform>
            <numerusform>%n places</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n script(s)</source>
        <translation>
            <numerusform>%n script</numerusform>
            <numerusform>%n scripts</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>cantrip::ProjectModel</name>
    <message numerus="yes">
        <source>%n error(s)</source>
        <translation>
            <numerusform>%n error</numerusform>
            <numerusform>%n errors</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n warning(s)</source>
        <translation>
            <numerusform>%n warning</numerusform>
            <numerusform>%n warnings</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>cantrip::RefactorCommands</name>
    <message numerus="yes">
        <source>%1: undone in %n file(s).</source>
        <translation>
            <numerusform>%1: undone in %n file.</numerusform>
            <numerusform>%1: undone in %n files.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1: done in %n file(s).</source>
        <translation>
            <numerusform>%1: done in %n file.</numerusform>
            <numerusform>%1: done in %n files.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>cantrip::RunsModel</name>
    <message numerus="yes">
        <source>%n run(s)</source>
        <translation>
            <numerusform>%n run</numerusform>
            <numerusform>%n runs</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>cantrip::StatusBar</name>
    <message numerus="yes">
        <source>%n error(s)</source>
        <translation>
            <numerusform>%n error</numerusform>
            <numerusform>%n errors</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n warning(s)</source>
        <translation>
            <numerusform>%n warning</numerusform>
            <numerusform>%n warnings</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>cantrip::TestsPanel</name>
    <message numerus="yes">
        <source>%n test(s) passed</source>
        <translation>
            <numerusform>%n test passed</numerusform>
            <numerusform>%n tests passed</numerusform>
        </translation>
    </message>
</context>
</TS>
