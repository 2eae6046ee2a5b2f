<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN" sourcelanguage="en">
<context>
    <name>Controls</name>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>确定</translation>
    </message>
</context>
<context>
    <name>Menus</name>
    <message>
        <source>&amp;File</source>
        <translation>文件(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>编辑(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>视图(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Theme</source>
        <translation>主题(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Language (语言)</source>
        <translation>语言 / Language(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Run</source>
        <translation>运行(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>帮助(&amp;H)</translation>
    </message>
    <message>
        <source>Toolbar</source>
        <translation>工具栏</translation>
    </message>
</context>
<context>
    <name>MethodPage</name>
    <message>
        <source>Game method</source>
        <translation>游戏方法</translation>
    </message>
    <message>
        <source>Built-in</source>
        <translation>内置方法</translation>
    </message>
    <message>
        <source>Project function</source>
        <translation>项目函数</translation>
    </message>
    <message>
        <source>Deprecated. %1</source>
        <translation>已弃用。%1</translation>
    </message>
    <message>
        <source>Nobody has written help for it yet.</source>
        <translation>还没有人为它写说明。</translation>
    </message>
    <message>
        <source>Parameters</source>
        <translation>参数</translation>
    </message>
    <message>
        <source>The game does not say what it takes, so its arguments are not checked.</source>
        <translation>游戏没有说明它需要哪些参数，因此不会检查传入的参数。</translation>
    </message>
    <message>
        <source>One of: %1</source>
        <translation>可选值：%1</translation>
    </message>
    <message>
        <source>An id from the table %1.</source>
        <translation>%1 表中的一个 ID。</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>返回值</translation>
    </message>
    <message>
        <source>None.</source>
        <translation>无。</translation>
    </message>
    <message>
        <source>Unknown.</source>
        <translation>未知。</translation>
    </message>
    <message>
        <source>For example: %1</source>
        <translation>例如：%1</translation>
    </message>
    <message>
        <source>Domain</source>
        <translation>公共域</translation>
    </message>
    <message>
        <source>Any script can use it.</source>
        <translation>任何脚本都可以使用。</translation>
    </message>
    <message>
        <source>Timing</source>
        <translation>时序</translation>
    </message>
    <message>
        <source>The script waits here until it has finished.</source>
        <translation>脚本会在这里等待，直到它完成。</translation>
    </message>
    <message>
        <source>The script may have to wait here.</source>
        <translation>脚本可能需要在这里等待。</translation>
    </message>
    <message>
        <source>Example</source>
        <translation>示例</translation>
    </message>
</context>
<context>
    <name>ProjectFiles</name>
    <message>
        <source>Type a name.</source>
        <translation>请输入名称。</translation>
    </message>
    <message>
        <source>A name cannot contain any of these: %1</source>
        <translation>名称不能包含这些字符：%1</translation>
    </message>
    <message>
        <source>A name cannot start or end with a dot.</source>
        <translation>名称不能以句点开头或结尾。</translation>
    </message>
    <message>
        <source>Windows does not allow this name.</source>
        <translation>Windows 不允许使用这个名称。</translation>
    </message>
    <message>
        <source>There is already something called “%1” here.</source>
        <translation>这里已经有名为“%1”的文件或文件夹。</translation>
    </message>
    <message>
        <source>Every script in the project can call the functions in this module.</source>
        <translation>项目中的所有脚本都可以调用这个模块里的函数。</translation>
    </message>
    <message>
        <source>“%1” could not be renamed: %2</source>
        <translation>无法重命名“%1”：%2</translation>
    </message>
    <message>
        <source>“%1” could not be moved to the trash, so it was kept: %2</source>
        <translation>无法将“%1”移到回收站，已原样保留：%2</translation>
    </message>
    <message>
        <source>cantrip.json could not be updated. Fix the problems in it first.</source>
        <translation>无法更新 cantrip.json。请先修正其中的问题。</translation>
    </message>
    <message>
        <source>cantrip.json was just changed by another program. Try again.</source>
        <translation>cantrip.json 刚被其他程序修改过。请重试。</translation>
    </message>
</context>
<context>
    <name>ViewCommands</name>
    <message>
        <source>Zoom &amp;In</source>
        <translation>放大(&amp;I)</translation>
    </message>
    <message>
        <source>Zoom &amp;Out</source>
        <translation>缩小(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Actual Size</source>
        <translation>实际大小(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Next Tab</source>
        <translation>下一个标签页(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Previous Tab</source>
        <translation>上一个标签页(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Reset Panels</source>
        <translation>重置面板布局(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;About Cantrip</source>
        <translation>关于 Cantrip(&amp;A)</translation>
    </message>
    <message>
        <source>Write, check and run the scripts of a game’s skills and quests.

The studio is free software under the GNU GPL 3.0, built with Qt and QScintilla. The runtime that a game ships is under the MIT licence.</source>
        <translation>编写、检查并运行游戏中技能和任务的脚本。

本编辑器是遵循 GNU GPL 3.0 的自由软件，基于 Qt 和 QScintilla 构建。随游戏发布的运行时遵循 MIT 许可证。</translation>
    </message>
    <message>
        <source>&amp;Dark</source>
        <translation>深色(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Light</source>
        <translation>浅色(&amp;L)</translation>
    </message>
    <message>
        <source>Same as the &amp;System</source>
        <translation>跟随系统(&amp;S)</translation>
    </message>
</context>
<context>
    <name>VirtualTime</name>
    <message>
        <source>%1 s</source>
        <translation>%1 秒</translation>
    </message>
</context>
<context>
    <name>cantrip::CataloguePanel</name>
    <message>
        <source>Methods</source>
        <translation>方法</translation>
    </message>
    <message>
        <source>Search methods</source>
        <translation>搜索方法</translation>
    </message>
    <message>
        <source>Clear the search</source>
        <translation>清除搜索</translation>
    </message>
    <message>
        <source>Help on the method</source>
        <translation>方法说明</translation>
    </message>
    <message>
        <source>No method matches. Try a shorter word, or part of what it does.</source>
        <translation>没有匹配的方法。试试更短的词，或按它的用途来搜索。</translation>
    </message>
    <message>
        <source>Open a project to see the methods that its game offers.</source>
        <translation>打开项目后，这里会列出游戏提供的方法。</translation>
    </message>
    <message>
        <source>Select a method to read about it. Double-click it, or drag it into a script, to use it.</source>
        <translation>选择一个方法即可查看说明。双击它或把它拖进脚本，就能使用。</translation>
    </message>
</context>
<context>
    <name>cantrip::DocumentPage</name>
    <message>
        <source>Something else has changed this file. Load that version, which Undo can take back, or save yours over it?</source>
        <translation>这个文件已在别处被修改。要载入那个版本（可以撤销），还是用你的版本覆盖它？</translation>
    </message>
    <message>
        <source>Load Theirs</source>
        <translation>载入外部版本</translation>
    </message>
    <message>
        <source>Save Mine</source>
        <translation>保存我的版本</translation>
    </message>
    <message>
        <source>This file has been deleted or moved. Saving brings it back.</source>
        <translation>这个文件已被删除或移走。保存即可恢复。</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>Your edits are still here, and are not saved.</source>
        <translation>你的修改还在，但尚未保存。</translation>
    </message>
    <message>
        <source>Try Again</source>
        <translation>重试</translation>
    </message>
</context>
<context>
    <name>cantrip::DocumentTabs</name>
    <message>
        <source>%1 cannot be opened</source>
        <translation>无法打开 %1</translation>
    </message>
</context>
<context>
    <name>cantrip::EditCommands</name>
    <message>
        <source>&amp;Undo</source>
        <translation>撤销(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>重做(&amp;R)</translation>
    </message>
    <message>
        <source>Cu&amp;t</source>
        <translation>剪切(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>复制(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>粘贴(&amp;P)</translation>
    </message>
    <message>
        <source>Select &amp;All</source>
        <translation>全选(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Find…</source>
        <translation>查找(&amp;F)…</translation>
    </message>
    <message>
        <source>R&amp;eplace…</source>
        <translation>替换(&amp;E)…</translation>
    </message>
    <message>
        <source>Find &amp;Next</source>
        <translation>查找下一个(&amp;N)</translation>
    </message>
    <message>
        <source>Find Pre&amp;vious</source>
        <translation>查找上一个(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Go to Line…</source>
        <translation>转到行(&amp;G)…</translation>
    </message>
    <message>
        <source>Toggle C&amp;omment</source>
        <translation>切换注释(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Fold All</source>
        <translation>全部折叠(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Unfold All</source>
        <translation>全部展开(&amp;U)</translation>
    </message>
    <message>
        <source>Go to line</source>
        <translation>转到行</translation>
    </message>
    <message>
        <source>From 1 to %1.</source>
        <translation>从 1 到 %1。</translation>
    </message>
    <message>
        <source>Go</source>
        <translation>转到</translation>
    </message>
</context>
<context>
    <name>cantrip::FileCommands</name>
    <message>
        <source>The project cannot be opened</source>
        <translation>无法打开项目</translation>
    </message>
    <message>
        <source>New &amp;Project…</source>
        <translation>新建项目(&amp;P)…</translation>
    </message>
    <message>
        <source>&amp;Open Project…</source>
        <translation>打开项目(&amp;O)…</translation>
    </message>
    <message>
        <source>Open Project</source>
        <translation>打开项目</translation>
    </message>
    <message>
        <source>Open &amp;File…</source>
        <translation>打开文件(&amp;F)…</translation>
    </message>
    <message>
        <source>Open File</source>
        <translation>打开文件</translation>
    </message>
    <message>
        <source>Scripts and projects (*.pseudo cantrip.json)</source>
        <translation>脚本和项目 (*.pseudo cantrip.json)</translation>
    </message>
    <message>
        <source>Open the &amp;Example</source>
        <translation>打开示例(&amp;E)</translation>
    </message>
    <message>
        <source>Close Pro&amp;ject</source>
        <translation>关闭项目(&amp;J)</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>退出(&amp;Q)</translation>
    </message>
    <message>
        <source>Open &amp;Recent</source>
        <translation>最近的项目(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>保存(&amp;S)</translation>
    </message>
    <message>
        <source>Save A&amp;ll</source>
        <translation>全部保存(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Close</source>
        <translation>关闭(&amp;C)</translation>
    </message>
    <message>
        <source>No recent projects</source>
        <translation>没有最近的项目</translation>
    </message>
    <message>
        <source>The project cannot be found</source>
        <translation>找不到项目</translation>
    </message>
    <message>
        <source>There is nothing at %1. It may have been moved, or be on a drive that is not connected.</source>
        <translation>%1 不存在。它可能已被移走，或者所在的磁盘没有连接。</translation>
    </message>
    <message>
        <source>Keep in List</source>
        <translation>保留在列表中</translation>
    </message>
    <message>
        <source>Remove from List</source>
        <translation>从列表中移除</translation>
    </message>
    <message>
        <source>New project</source>
        <translation>新建项目</translation>
    </message>
    <message>
        <source>It starts with one script that you can run at once.</source>
        <translation>项目自带一个脚本，马上就能运行。</translation>
    </message>
    <message>
        <source>Create</source>
        <translation>创建</translation>
    </message>
    <message>
        <source>The example cannot be copied</source>
        <translation>无法复制示例</translation>
    </message>
    <message>
        <source>Save your changes?</source>
        <translation>要保存修改吗？</translation>
    </message>
    <message>
        <source>If you do not, the changes to these will be lost:</source>
        <translation>如果不保存，这些文件的修改将会丢失：</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>Don’t Save</source>
        <translation>不保存</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
</context>
<context>
    <name>cantrip::FindBar</name>
    <message>
        <source>Find</source>
        <translation>查找</translation>
    </message>
    <message>
        <source>Replace with</source>
        <translation>替换为</translation>
    </message>
    <message>
        <source>Match case</source>
        <translation>区分大小写</translation>
    </message>
    <message>
        <source>Whole words only</source>
        <translation>全词匹配</translation>
    </message>
    <message>
        <source>Previous match</source>
        <translation>上一个匹配项</translation>
    </message>
    <message>
        <source>Next match</source>
        <translation>下一个匹配项</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>替换</translation>
    </message>
    <message>
        <source>Replace All</source>
        <translation>全部替换</translation>
    </message>
    <message>
        <source>No matches</source>
        <translation>无匹配项</translation>
    </message>
    <message>
        <source>%1 found</source>
        <translation>共 %1 项</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 / %2</translation>
    </message>
    <message>
        <source>%1 replaced</source>
        <translation>已替换 %1 处</translation>
    </message>
</context>
<context>
    <name>cantrip::MainWindow</name>
    <message>
        <source>Project</source>
        <translation>项目</translation>
    </message>
    <message>
        <source>Methods</source>
        <translation>方法</translation>
    </message>
    <message>
        <source>Find &amp;Method…</source>
        <translation>查找方法(&amp;M)…</translation>
    </message>
    <message>
        <source>Open a script first, and the method goes where its cursor is.</source>
        <translation>请先打开一个脚本，方法会插入到光标处。</translation>
    </message>
    <message>
        <source>Problems</source>
        <translation>问题</translation>
    </message>
    <message>
        <source>Output</source>
        <translation>输出</translation>
    </message>
    <message>
        <source>Call Trace</source>
        <translation>调用跟踪</translation>
    </message>
</context>
<context>
    <name>cantrip::NameDialog</name>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>In folder</source>
        <translation>位置</translation>
    </message>
    <message>
        <source>Browse…</source>
        <translation>浏览…</translation>
    </message>
    <message>
        <source>Choose the folder to put it in.</source>
        <translation>请选择存放它的文件夹。</translation>
    </message>
</context>
<context>
    <name>cantrip::NoScriptPage</name>
    <message>
        <source>No script is open</source>
        <translation>没有打开的脚本</translation>
    </message>
    <message>
        <source>Click one in the Project panel, or make a new one.</source>
        <translation>在“项目”面板中单击一个脚本，或新建一个。</translation>
    </message>
</context>
<context>
    <name>cantrip::OutputModel</name>
    <message>
        <source>Running %1</source>
        <translation>运行 %1</translation>
    </message>
    <message>
        <source>Finished with the result %1</source>
        <translation>运行完成，结果是 %1</translation>
    </message>
    <message>
        <source>Finished</source>
        <translation>运行完成</translation>
    </message>
    <message>
        <source>The script did not run. Click an error to go to it.</source>
        <translation>脚本没有运行。单击错误即可跳转到出错的位置。</translation>
    </message>
    <message>
        <source>The run failed. Click the failure to go to it.</source>
        <translation>运行失败。单击失败信息即可跳转到出错的位置。</translation>
    </message>
    <message>
        <source>Stopped</source>
        <translation>已停止</translation>
    </message>
    <message>
        <source>called from the script</source>
        <translation>调用自脚本</translation>
    </message>
    <message>
        <source>called from %1</source>
        <translation>调用自 %1</translation>
    </message>
</context>
<context>
    <name>cantrip::OutputPanel</name>
    <message>
        <source>Output</source>
        <translation>输出</translation>
    </message>
    <message>
        <source>Press F5 to run the open script. What it prints appears here.</source>
        <translation>按 F5 运行当前脚本，它打印的内容会显示在这里。</translation>
    </message>
    <message>
        <source>The run printed too much to keep. Earlier lines left out: %L1</source>
        <translation>输出过多，已省略较早的 %L1 行。</translation>
    </message>
</context>
<context>
    <name>cantrip::ProblemsPanel</name>
    <message>
        <source>Problem</source>
        <translation>问题</translation>
    </message>
    <message>
        <source>File</source>
        <translation>文件</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>行</translation>
    </message>
    <message>
        <source>Problems</source>
        <translation>问题</translation>
    </message>
    <message>
        <source>No problems. Mistakes in any script appear here as you type.</source>
        <translation>没有问题。任何脚本中的错误都会在你输入时显示在这里。</translation>
    </message>
    <message>
        <source>Only the first %L1 of %L2 problems are listed.</source>
        <translation>共有 %L2 个问题，只列出前 %L1 个。</translation>
    </message>
    <message>
        <source>Checking the project…</source>
        <translation>正在检查项目…</translation>
    </message>
</context>
<context>
    <name>cantrip::ProjectCommands</name>
    <message>
        <source>&amp;New Script…</source>
        <translation>新建脚本(&amp;N)…</translation>
    </message>
    <message>
        <source>New script</source>
        <translation>新建脚本</translation>
    </message>
    <message>
        <source>New &amp;Module…</source>
        <translation>新建模块(&amp;M)…</translation>
    </message>
    <message>
        <source>New module</source>
        <translation>新建模块</translation>
    </message>
    <message>
        <source>New Fol&amp;der…</source>
        <translation>新建文件夹(&amp;D)…</translation>
    </message>
    <message>
        <source>New folder</source>
        <translation>新建文件夹</translation>
    </message>
    <message>
        <source>Ren&amp;ame…</source>
        <translation>重命名(&amp;A)…</translation>
    </message>
    <message>
        <source>Move to &amp;Trash…</source>
        <translation>移到回收站(&amp;T)…</translation>
    </message>
    <message>
        <source>At the top of the project.</source>
        <translation>位于项目的根目录。</translation>
    </message>
    <message>
        <source>In the folder %1.</source>
        <translation>位于文件夹 %1。</translation>
    </message>
    <message>
        <source>Create</source>
        <translation>创建</translation>
    </message>
    <message>
        <source>Rename %1</source>
        <translation>重命名 %1</translation>
    </message>
    <message>
        <source>Wherever cantrip.json names it, the name changes too.</source>
        <translation>cantrip.json 中提到它的地方也会一并更新。</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>重命名</translation>
    </message>
    <message>
        <source>Everything in the folder goes with it. You can restore it from there.</source>
        <translation>文件夹中的所有内容都会一起移走。之后可以从回收站还原。</translation>
    </message>
    <message>
        <source>You can restore it from there.</source>
        <translation>之后可以从回收站还原。</translation>
    </message>
    <message>
        <source>The changes that you have not saved will be lost.</source>
        <translation>尚未保存的修改将会丢失。</translation>
    </message>
    <message>
        <source>Move %1 to the trash?</source>
        <translation>要把 %1 移到回收站吗？</translation>
    </message>
    <message>
        <source>Move to Trash</source>
        <translation>移到回收站</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>That did not work</source>
        <translation>操作没有成功</translation>
    </message>
</context>
<context>
    <name>cantrip::ProjectModel</name>
    <message numerus="yes">
        <source>%n error(s)</source>
        <translation>
            <numerusform>%n 个错误</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n warning(s)</source>
        <translation>
            <numerusform>%n 个警告</numerusform>
        </translation>
    </message>
    <message>
        <source>switched off</source>
        <translation>已停用</translation>
    </message>
</context>
<context>
    <name>cantrip::ProjectPanel</name>
    <message>
        <source>Project</source>
        <translation>项目</translation>
    </message>
    <message>
        <source>There are no scripts here yet. Right-click to make one.</source>
        <translation>这里还没有脚本。单击右键即可新建。</translation>
    </message>
</context>
<context>
    <name>cantrip::RunCommands</name>
    <message>
        <source>&amp;Run</source>
        <translation>运行(&amp;R)</translation>
    </message>
    <message>
        <source>Run &amp;Again with the Same Values</source>
        <translation>用相同的值再次运行(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Stop</source>
        <translation>停止(&amp;S)</translation>
    </message>
    <message>
        <source>Nothing can run yet</source>
        <translation>暂时无法运行</translation>
    </message>
    <message>
        <source>The project file, a catalogue or a module cannot be read. Problems says which, and why.</source>
        <translation>项目文件、方法目录或某个模块无法读取。详情见“问题”面板。</translation>
    </message>
    <message>
        <source>A module does not run by itself</source>
        <translation>模块不能单独运行</translation>
    </message>
    <message>
        <source>It only holds functions and stand-ins. Open a script that calls them, and run that.</source>
        <translation>模块只包含函数和替身。请打开调用它们的脚本再运行。</translation>
    </message>
</context>
<context>
    <name>cantrip::RunPrompts</name>
    <message>
        <source>Run %1</source>
        <translation>运行 %1</translation>
    </message>
    <message>
        <source>The game gives every %1 script these common parameters. Choose their values for this run.</source>
        <translation>游戏会把这些公共域参数传给每个 %1 脚本。请填写本次运行使用的值。</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>运行</translation>
    </message>
    <message>
        <source>What does %1 give?</source>
        <translation>%1 的返回值是什么？</translation>
    </message>
    <message>
        <source>Only the game knows, and this method has no stand-in and no example. Add a stand-in to a module, and you will not be asked again.</source>
        <translation>只有游戏才知道，而这个方法既没有替身也没有示例值。在模块中为它写一个替身，以后就不会再询问。</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>继续</translation>
    </message>
    <message>
        <source>result</source>
        <translation>返回值</translation>
    </message>
    <message>
        <source>Give the same answer for the rest of this run</source>
        <translation>本次运行中都使用这个回答</translation>
    </message>
</context>
<context>
    <name>cantrip::ScriptEditor</name>
    <message>
        <source>Script</source>
        <translation>脚本</translation>
    </message>
</context>
<context>
    <name>cantrip::StatusBar</name>
    <message>
        <source>Running…</source>
        <translation>正在运行…</translation>
    </message>
    <message>
        <source>Finished at %1</source>
        <translation>在 %1时完成</translation>
    </message>
    <message>
        <source>Failed at %1</source>
        <translation>在 %1时失败</translation>
    </message>
    <message>
        <source>Stopped at %1</source>
        <translation>在 %1时停止</translation>
    </message>
    <message>
        <source>Did not run</source>
        <translation>没有运行</translation>
    </message>
    <message>
        <source>No errors</source>
        <translation>没有错误</translation>
    </message>
    <message numerus="yes">
        <source>%n error(s)</source>
        <translation>
            <numerusform>%n 个错误</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n warning(s)</source>
        <translation>
            <numerusform>%n 个警告</numerusform>
        </translation>
    </message>
    <message>
        <source>Line %1, column %2</source>
        <translation>第 %1 行，第 %2 列</translation>
    </message>
    <message>
        <source>Module</source>
        <translation>模块</translation>
    </message>
    <message>
        <source>No domain</source>
        <translation>没有公共域</translation>
    </message>
    <message>
        <source>Domain: %1</source>
        <translation>公共域：%1</translation>
    </message>
    <message>
        <source>The game gives this script:</source>
        <translation>游戏会传给这个脚本：</translation>
    </message>
    <message>
        <source>Opening the project…</source>
        <translation>正在打开项目…</translation>
    </message>
</context>
<context>
    <name>cantrip::TraceModel</name>
    <message>
        <source>Game</source>
        <translation>游戏</translation>
    </message>
    <message>
        <source>The game answered.</source>
        <translation>由游戏给出。</translation>
    </message>
    <message>
        <source>Stand-in</source>
        <translation>替身</translation>
    </message>
    <message>
        <source>A stand-in from the project played the game&apos;s part.</source>
        <translation>由项目中的替身代替游戏给出。</translation>
    </message>
    <message>
        <source>Example</source>
        <translation>示例</translation>
    </message>
    <message>
        <source>This is the catalogue&apos;s example result.</source>
        <translation>这是方法目录中的示例值。</translation>
    </message>
    <message>
        <source>You</source>
        <translation>你的回答</translation>
    </message>
    <message>
        <source>You gave this result when asked.</source>
        <translation>这是询问时你给出的结果。</translation>
    </message>
    <message>
        <source>Skipped</source>
        <translation>已跳过</translation>
    </message>
    <message>
        <source>Only the game can do this, and the script needed no result.</source>
        <translation>只有游戏才能执行它，而脚本不需要它的结果。</translation>
    </message>
    <message>
        <source>Script</source>
        <translation>脚本</translation>
    </message>
    <message>
        <source>A built-in or a function worked it out.</source>
        <translation>由内置方法或函数算出。</translation>
    </message>
    <message>
        <source>failed</source>
        <translation>失败</translation>
    </message>
    <message>
        <source>cancelled</source>
        <translation>已取消</translation>
    </message>
    <message>
        <source>Call</source>
        <translation>调用</translation>
    </message>
    <message>
        <source>Arguments</source>
        <translation>参数</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>返回值</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>时间</translation>
    </message>
    <message>
        <source>Answered by</source>
        <translation>结果来源</translation>
    </message>
    <message>
        <source>in %1</source>
        <translation>位于 %1</translation>
    </message>
</context>
<context>
    <name>cantrip::TracePanel</name>
    <message>
        <source>Call trace</source>
        <translation>调用跟踪</translation>
    </message>
    <message>
        <source>Press F5 to run the open script, and see here every call that it made.</source>
        <translation>按 F5 运行当前脚本，这里会列出它的每一次调用。</translation>
    </message>
    <message>
        <source>Running… The calls appear when the run ends.</source>
        <translation>正在运行… 结束后会显示所有调用。</translation>
    </message>
    <message>
        <source>The script did not run. Output says why.</source>
        <translation>脚本没有运行。原因见“输出”面板。</translation>
    </message>
    <message>
        <source>The run made no calls. Output shows how it ended.</source>
        <translation>这次运行没有任何调用。结果见“输出”面板。</translation>
    </message>
    <message>
        <source>The trace holds the first %L1 calls. Later calls left out: %L2</source>
        <translation>只记录了前 %L1 次调用，已省略之后的 %L2 次。</translation>
    </message>
</context>
<context>
    <name>cantrip::ValueEditor</name>
    <message>
        <source>JSON, such as %1</source>
        <translation>JSON，例如 %1</translation>
    </message>
    <message>
        <source>Type a whole number, such as 12.</source>
        <translation>请输入整数，例如 12。</translation>
    </message>
    <message>
        <source>Type a number, such as 1.5.</source>
        <translation>请输入数字，例如 1.5。</translation>
    </message>
    <message>
        <source>The catalogue gives %1 no values.</source>
        <translation>方法目录没有为 %1 定义任何值。</translation>
    </message>
    <message>
        <source>Clear this to give [NULL].</source>
        <translation>取消勾选表示传入 [NULL]。</translation>
    </message>
</context>
<context>
    <name>cantrip::WelcomePage</name>
    <message>
        <source>Write a skill, see its mistakes as you type, and run it without the game.</source>
        <translation>编写技能，边输入边查错，不开游戏也能运行。</translation>
    </message>
    <message>
        <source>Ember Keep: skills and quests to read, change and run.</source>
        <translation>Ember Keep：可以阅读、修改和运行的技能与任务。</translation>
    </message>
    <message>
        <source>Start afresh, with one script to build on.</source>
        <translation>从一个简单的脚本开始。</translation>
    </message>
    <message>
        <source>Choose the folder that holds your cantrip.json.</source>
        <translation>选择 cantrip.json 所在的文件夹。</translation>
    </message>
    <message>
        <source>Recent projects</source>
        <translation>最近的项目</translation>
    </message>
    <message>
        <source>Projects that you open will be listed here.</source>
        <translation>打开过的项目会列在这里。</translation>
    </message>
</context>
</TS>
