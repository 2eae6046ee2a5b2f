<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN" sourcelanguage="en">
<context>
    <name>ConflictView</name>
    <message>
        <source>Theirs, on disk</source>
        <translation>磁盘上的版本</translation>
    </message>
    <message>
        <source>Yours</source>
        <translation>你的版本</translation>
    </message>
</context>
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
    <name>ItemReader</name>
    <message>
        <source>when finished</source>
        <translation>完成后</translation>
    </message>
    <message>
        <source>no event or condition</source>
        <translation>没有事件或条件</translation>
    </message>
    <message>
        <source>Repeats</source>
        <translation>重复</translation>
    </message>
    <message>
        <source>Once</source>
        <translation>一次</translation>
    </message>
    <message>
        <source>Any State</source>
        <translation>任意状态</translation>
    </message>
    <message>
        <source>On Start</source>
        <translation>启动时</translation>
    </message>
    <message>
        <source>On Stop</source>
        <translation>停止时</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>起始</translation>
    </message>
    <message>
        <source>Final</source>
        <translation>最终</translation>
    </message>
</context>
<context>
    <name>MachineWording</name>
    <message>
        <source>Any State</source>
        <translation>任意状态</translation>
    </message>
    <message>
        <source>%1 on %2</source>
        <translation>%1 收到 %2</translation>
    </message>
    <message>
        <source>not running</source>
        <translation>未运行</translation>
    </message>
    <message>
        <source>between states</source>
        <translation>正在切换状态</translation>
    </message>
    <message>
        <source>%1 was not tested</source>
        <translation>%1 未被检查</translation>
    </message>
    <message>
        <source>%1 is true</source>
        <translation>%1 为真</translation>
    </message>
    <message>
        <source>%1 is false</source>
        <translation>%1 为假</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>Edited. Play carries on from here with your change.</source>
        <translation>已修改。播放时会带着修改从这里继续。</translation>
    </message>
    <message>
        <source>The machine has changed since this run. Step to see it as it ran.</source>
        <translation>状态机在这次运行后改过。单步即可看到它运行时的样子。</translation>
    </message>
    <message>
        <source>The run ends at %1. Step back to look into it.</source>
        <translation>运行结束于 %1。后退即可查看过程。</translation>
    </message>
    <message>
        <source>Breakpoint</source>
        <translation>断点</translation>
    </message>
    <message>
        <source>Looking back</source>
        <translation>回看</translation>
    </message>
    <message>
        <source>Recorded</source>
        <translation>录制</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>已暂停</translation>
    </message>
    <message>
        <source>tick %L1</source>
        <translation>第 %L1 帧</translation>
    </message>
    <message>
        <source>%1 is not running</source>
        <translation>%1 未在运行</translation>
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
    <message>
        <source>&amp;Debug</source>
        <translation>调试(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Breakpoints</source>
        <translation>断点(&amp;B)</translation>
    </message>
    <message>
        <source>&amp;Machine</source>
        <translation>状态机(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Project</source>
        <translation>项目(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Table</source>
        <translation>表格(&amp;T)</translation>
    </message>
    <message>
        <source>Sce&amp;ne</source>
        <translation>场景(&amp;N)</translation>
    </message>
</context>
<context>
    <name>MethodPage</name>
    <message>
        <source>Show all usages</source>
        <translation>显示全部用法</translation>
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
        <source>“%1” could not be moved to the trash, so it was kept: %2</source>
        <translation>无法将“%1”移到回收站，已原样保留：%2</translation>
    </message>
    <message>
        <source>Idle</source>
        <translation>待机</translation>
    </message>
    <message>
        <source>%1 could not be updated. Fix the problems in it first.</source>
        <translation>无法更新 %1。请先修正其中的问题。</translation>
    </message>
    <message>
        <source>%1 was just changed by another program. Try again.</source>
        <translation>%1 刚被其他程序修改。请重试。</translation>
    </message>
    <message>
        <source>“%1” could not be copied: %2</source>
        <translation>无法复制“%1”：%2</translation>
    </message>
    <message>
        <source>%1 is open in another program. Close it there first.</source>
        <translation>%1 正在其他程序中打开。请先在那里关闭。</translation>
    </message>
    <message>
        <source>crate</source>
        <translation>箱子</translation>
    </message>
    <message>
        <source>floor</source>
        <translation>地面</translation>
    </message>
</context>
<context>
    <name>RunWording</name>
    <message>
        <source>Game</source>
        <translation>游戏</translation>
    </message>
    <message>
        <source>The game answered.</source>
        <translation>由游戏给出。</translation>
    </message>
    <message>
        <source>Recorded</source>
        <translation>录制</translation>
    </message>
    <message>
        <source>This answer comes from the recording.</source>
        <translation>这个结果来自录像。</translation>
    </message>
    <message>
        <source>May be stale</source>
        <translation>可能已过时</translation>
    </message>
    <message>
        <source>This answer comes from the recording, but the two runs had already parted, so the game might now answer otherwise.</source>
        <translation>这个结果来自录像，但两次运行此前已经出现分歧，游戏现在给出的结果可能不同。</translation>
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
        <source>Click a call to go to it, or press F11 to step through the run.</source>
        <translation>点击一个调用即可跳转，或按 F11 单步查看这次运行。</translation>
    </message>
    <message>
        <source>The breakpoint’s condition cannot be worked out. %1</source>
        <translation>无法求出断点的条件。%1</translation>
    </message>
    <message>
        <source>Breakpoint, hit %1: before %2</source>
        <translation>断点，第 %1 次命中：%2 之前</translation>
    </message>
    <message>
        <source>The end. Shift+F11 steps backwards.</source>
        <translation>运行结束。按 Shift+F11 向后单步。</translation>
    </message>
    <message>
        <source>After %1</source>
        <translation>%1 之后</translation>
    </message>
    <message>
        <source>Before %1</source>
        <translation>%1 之前</translation>
    </message>
    <message>
        <source>The recording has a gap at %1, and replays up to there. %2</source>
        <translation>录像在 %1 处有缺口，只能回放到那里。%2</translation>
    </message>
    <message>
        <source>The recording ends while this run is under way: the game is still running, or it stopped. Everything up to there is shown.</source>
        <translation>录像结束时这次运行还在进行：游戏仍在运行，或者已经停止。此前的内容都已显示。</translation>
    </message>
    <message>
        <source>Output lists every change.</source>
        <translation>“输出”中列出了全部变化。</translation>
    </message>
    <message>
        <source>The run is too long to show whole. Calls and statements left out at its end: %L1</source>
        <translation>运行太长，无法完整显示。末尾省略的调用和语句：%L1 个</translation>
    </message>
    <message>
        <source>Drag on the timeline, or press Shift+F4 to go back a tick.</source>
        <translation>在时间轴上拖动，或按 Shift+F4 后退一帧。</translation>
    </message>
    <message>
        <source>After tick %L1: %2</source>
        <translation>第 %L1 帧之后：%2</translation>
    </message>
</context>
<context>
    <name>ScenePainter</name>
    <message>
        <source>Suspended</source>
        <translation>已挂起</translation>
    </message>
    <message>
        <source>z north</source>
        <translation>z 北</translation>
    </message>
    <message>
        <source>y up</source>
        <translation>y 上</translation>
    </message>
    <message>
        <source>x east · grid %1</source>
        <translation>x 东 · 每格 %1</translation>
    </message>
</context>
<context>
    <name>SelectionEdits</name>
    <message>
        <source>Paste</source>
        <translation>粘贴</translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation>创建副本</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>删除</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>颜色</translation>
    </message>
    <message>
        <source>Cut</source>
        <translation>剪切</translation>
    </message>
</context>
<context>
    <name>TableNotice</name>
    <message>
        <source>(empty)</source>
        <translation>（空）</translation>
    </message>
    <message>
        <source>You edited %1, which is no longer in the file.</source>
        <translation>你修改过 %1，但文件中已经没有它了。</translation>
    </message>
    <message>
        <source>Yours: %1</source>
        <translation>你的：%1</translation>
    </message>
    <message>
        <source>Copy Mine</source>
        <translation>复制我的内容</translation>
    </message>
    <message>
        <source>Discard Mine</source>
        <translation>放弃我的修改</translation>
    </message>
    <message>
        <source>%1 was changed both here and in the file.</source>
        <translation>%1 在这里和文件中都被修改了。</translation>
    </message>
    <message>
        <source>Theirs: %1</source>
        <translation>对方的：%1</translation>
    </message>
    <message>
        <source>Keep Mine</source>
        <translation>保留我的</translation>
    </message>
    <message>
        <source>Take Theirs</source>
        <translation>采用对方的</translation>
    </message>
    <message>
        <source>Cells to settle: %L1</source>
        <translation>待处理的单元格：%L1 个</translation>
    </message>
    <message>
        <source>All Mine</source>
        <translation>全部用我的</translation>
    </message>
    <message>
        <source>All Theirs</source>
        <translation>全部用对方的</translation>
    </message>
    <message>
        <source>Discard Edit</source>
        <translation>放弃修改</translation>
    </message>
    <message>
        <source>Your text for %1 is still here, and cannot be saved as it is.</source>
        <translation>你为 %1 输入的内容还在，但目前无法保存。</translation>
    </message>
    <message>
        <source>Go There</source>
        <translation>转到该处</translation>
    </message>
    <message>
        <source>This is the table as it was last read.</source>
        <translation>这里显示的是上次读到的表格。</translation>
    </message>
    <message>
        <source>Choose the Encoding…</source>
        <translation>选择编码…</translation>
    </message>
    <message>
        <source>Try Again</source>
        <translation>重试</translation>
    </message>
    <message>
        <source>Table Settings…</source>
        <translation>表格设置…</translation>
    </message>
    <message>
        <source>cantrip.json lists no table in this file, so nothing in it is checked.</source>
        <translation>cantrip.json 没有列出这个文件中的任何表格，因此不会检查其中的内容。</translation>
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
    <message>
        <source>End the simulation?</source>
        <translation>结束模拟？</translation>
    </message>
    <message>
        <source>Changing the language ends it. It is kept in Runs, but its saved game is not.</source>
        <translation>切换语言会结束模拟。它会保留在“运行记录”中，但存档不会保留。</translation>
    </message>
    <message>
        <source>Change Language</source>
        <translation>切换语言</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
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
    <name>cantrip::AddTableDialog</name>
    <message>
        <source>Encoding</source>
        <translation>编码</translation>
    </message>
    <message>
        <source>Sheets</source>
        <translation>工作表</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>正在读取…</translation>
    </message>
    <message>
        <source>This file is not UTF-8 and does not say what it is, so its encoding is ambiguous.

Choose the one in which its text reads correctly. It is saved as the table&apos;s &quot;encoding&quot; setting.</source>
        <translation>此文件不是 UTF-8，也没有标明编码，因此无法确定它的编码。

请选择能正确显示文字的那一种。它会保存为表格的 &quot;encoding&quot; 设置。</translation>
    </message>
    <message>
        <source>%1 (missing)</source>
        <translation>%1（已不存在）</translation>
    </message>
    <message>
        <source>%1 (hidden)</source>
        <translation>%1（隐藏）</translation>
    </message>
    <message>
        <source>This file has no sheets.</source>
        <translation>此文件没有工作表。</translation>
    </message>
    <message>
        <source>The sheet of the table %1 is no longer in this file. Untick it to take it out of the project.</source>
        <translation>表 %1 所在的工作表已不在此文件中。取消勾选即可把它从项目中移除。</translation>
    </message>
    <message>
        <source>Tick the sheets that are tables.</source>
        <translation>请勾选作为配置表的工作表。</translation>
    </message>
    <message>
        <source>Add tables from %1</source>
        <translation>从 %1 添加表</translation>
    </message>
    <message>
        <source>Tables in %1</source>
        <translation>%1 里的表</translation>
    </message>
    <message>
        <source>Check where the names, the data, the key and the scripts are. The file itself is not changed.</source>
        <translation>请确认列名、数据、主键和脚本的位置。文件本身不会被修改。</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>添加</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>应用</translation>
    </message>
</context>
<context>
    <name>cantrip::Blackboard</name>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>类型</translation>
    </message>
    <message>
        <source>First value</source>
        <translation>初始值</translation>
    </message>
    <message>
        <source>Shared, for as long as its name and type are the same, with: %1</source>
        <translation>只要名称和类型相同，就与这些状态机共享：%1</translation>
    </message>
    <message>
        <source>Blackboard</source>
        <translation>黑板</translation>
    </message>
    <message>
        <source>The variables that all of this machine’s scripts share</source>
        <translation>这个状态机的所有脚本共用的变量</translation>
    </message>
    <message>
        <source>Remove the variable</source>
        <translation>删除这个变量</translation>
    </message>
    <message>
        <source>Add a variable</source>
        <translation>添加变量</translation>
    </message>
    <message>
        <source>Add Variable</source>
        <translation>添加变量</translation>
    </message>
    <message>
        <source>variable</source>
        <translation>变量</translation>
    </message>
    <message>
        <source>Remove Variable</source>
        <translation>删除变量</translation>
    </message>
    <message>
        <source>Set Type</source>
        <translation>设置类型</translation>
    </message>
    <message>
        <source>Set First Value</source>
        <translation>设置初始值</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>重命名</translation>
    </message>
</context>
<context>
    <name>cantrip::BlackboardView</name>
    <message>
        <source>Blackboard</source>
        <translation>黑板</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>值</translation>
    </message>
    <message>
        <source>in %1</source>
        <translation>位于 %1</translation>
    </message>
    <message>
        <source>Click to change it.</source>
        <translation>点击即可修改。</translation>
    </message>
    <message>
        <source>Change %1</source>
        <translation>修改 %1</translation>
    </message>
    <message>
        <source>The machine sees it at once, as if the game had set it.</source>
        <translation>立即生效，就像游戏设置了它一样。</translation>
    </message>
    <message>
        <source>Set</source>
        <translation>设置</translation>
    </message>
    <message>
        <source>This machine has no variables.</source>
        <translation>这个状态机没有变量。</translation>
    </message>
    <message>
        <source>%1 takes a whole number, such as 30.</source>
        <translation>%1 需要整数，例如 30。</translation>
    </message>
    <message>
        <source>%1 takes a number, such as 1.5.</source>
        <translation>%1 需要数字，例如 1.5。</translation>
    </message>
</context>
<context>
    <name>cantrip::Board</name>
    <message>
        <source>Lay Out</source>
        <translation>自动布局</translation>
    </message>
    <message>
        <source>This machine has no states yet</source>
        <translation>这个状态机还没有状态</translation>
    </message>
    <message>
        <source>Double-click anywhere, or press N, to add the first.</source>
        <translation>在任意位置双击或按 N，添加第一个状态。</translation>
    </message>
    <message>
        <source>Drag from a state&apos;s edge to make a transition. Double-click to add a state.</source>
        <translation>从状态的边缘拖出即可创建转移，双击空白处可添加状态。</translation>
    </message>
    <message>
        <source>Names, events and scripts</source>
        <translation>名称、事件和脚本</translation>
    </message>
    <message>
        <source>Search the machine</source>
        <translation>搜索状态机</translation>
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
        <source>No matches</source>
        <translation>无匹配项</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 / %2</translation>
    </message>
    <message>
        <source>Add Transition</source>
        <translation>添加转移</translation>
    </message>
    <message>
        <source>Change Target</source>
        <translation>更改目标</translation>
    </message>
    <message>
        <source>State</source>
        <translation>状态</translation>
    </message>
    <message>
        <source>Change Source</source>
        <translation>更改起点</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>便签</translation>
    </message>
    <message>
        <source>Shift+Enter starts a new line.</source>
        <translation>按 Shift+Enter 换行。</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>重命名</translation>
    </message>
    <message>
        <source>There is not enough memory for a picture this large.</source>
        <translation>内存不足，无法生成这么大的图片。</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>移动</translation>
    </message>
    <message>
        <source>Resize</source>
        <translation>调整大小</translation>
    </message>
    <message>
        <source>Stack %1</source>
        <translation>栈 %1</translation>
    </message>
    <message>
        <source>Current</source>
        <translation>当前</translation>
    </message>
    <message>
        <source>New state</source>
        <translation>新状态</translation>
    </message>
    <message>
        <source>Priority %1.</source>
        <translation>优先级 %1。</translation>
    </message>
    <message>
        <source>It takes the event and stays in the state.</source>
        <translation>接收事件，但不离开当前状态。</translation>
    </message>
    <message>
        <source>Stacked: comes back to the state that it leaves.</source>
        <translation>压栈：之后会回到离开的状态。</translation>
    </message>
    <message>
        <source>Clean: empties the stack.</source>
        <translation>清栈：清空状态栈。</translation>
    </message>
</context>
<context>
    <name>cantrip::BreakpointCommands</name>
    <message>
        <source>The breakpoints were not saved. %1</source>
        <translation>断点未能保存。%1</translation>
    </message>
    <message>
        <source>Break on This &amp;Line</source>
        <translation>在此行中断(&amp;L)</translation>
    </message>
    <message>
        <source>Break on This &amp;Call</source>
        <translation>在此调用中断(&amp;C)</translation>
    </message>
    <message>
        <source>Break on Any Call of a &amp;Method…</source>
        <translation>在某个方法的所有调用处中断(&amp;M)…</translation>
    </message>
    <message>
        <source>Break Here &amp;If…</source>
        <translation>条件断点(&amp;I)…</translation>
    </message>
    <message>
        <source>&amp;Edit Selected Breakpoint…</source>
        <translation>编辑所选断点(&amp;E)…</translation>
    </message>
    <message>
        <source>&amp;Switch Selected Breakpoint On or Off</source>
        <translation>启用或停用所选断点(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Remove Selected Breakpoint</source>
        <translation>删除所选断点(&amp;R)</translation>
    </message>
    <message>
        <source>Remove &amp;All Breakpoints</source>
        <translation>删除全部断点(&amp;A)</translation>
    </message>
    <message>
        <source>Breakpoints belong to today’s script, which no longer has this code.</source>
        <translation>断点属于现在的脚本，而它已经没有这段代码了。</translation>
    </message>
    <message>
        <source>Put the cursor in a call first.</source>
        <translation>请先把光标放在一个调用里。</translation>
    </message>
    <message>
        <source>Break at %1</source>
        <translation>在 %1 中断</translation>
    </message>
    <message>
        <source>Break on any call of a method</source>
        <translation>在某个方法的所有调用处中断</translation>
    </message>
    <message>
        <source>Break Here</source>
        <translation>在此中断</translation>
    </message>
    <message>
        <source>Break Here If…</source>
        <translation>在此按条件中断…</translation>
    </message>
    <message>
        <source>Breakpoints belong to today’s machine, which no longer has this.</source>
        <translation>断点属于现在的状态机，而它已经没有这一部分了。</translation>
    </message>
</context>
<context>
    <name>cantrip::BreakpointDialog</name>
    <message>
        <source>Switched on</source>
        <translation>启用</translation>
    </message>
    <message>
        <source>A condition can read the variables and the common parameters. Only hits where it holds are counted.</source>
        <translation>条件可以读取变量和公共域参数。只有条件成立时才算一次命中。</translation>
    </message>
    <message>
        <source>A condition can read the variables, the common parameters and the call’s arguments, by their parameters’ names. Only hits where it holds are counted.</source>
        <translation>条件可以读取变量、公共域参数，也可以用参数名读取这个调用的实参。只有条件成立时才算一次命中。</translation>
    </message>
    <message>
        <source>Optional, such as target.hp &lt; 30</source>
        <translation>可不填，例如 target.hp &lt; 30</translation>
    </message>
    <message>
        <source>At every hit</source>
        <translation>每次命中时</translation>
    </message>
    <message>
        <source>Only at hit number</source>
        <translation>仅在第几次命中时</translation>
    </message>
    <message>
        <source>From hit number</source>
        <translation>从第几次命中起</translation>
    </message>
    <message>
        <source>At every multiple of</source>
        <translation>每命中几次</translation>
    </message>
    <message>
        <source>Hit count</source>
        <translation>命中次数</translation>
    </message>
    <message>
        <source>Method</source>
        <translation>方法</translation>
    </message>
    <message>
        <source>Only if</source>
        <translation>条件</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>暂停</translation>
    </message>
    <message>
        <source>Set Breakpoint</source>
        <translation>设置断点</translation>
    </message>
    <message>
        <source>No method has that name. Type part of one, and choose it from the list.</source>
        <translation>没有这个名字的方法。请输入名字的一部分，再从列表中选择。</translation>
    </message>
</context>
<context>
    <name>cantrip::BreakpointsPanel</name>
    <message>
        <source>Breakpoints</source>
        <translation>断点</translation>
    </message>
    <message>
        <source>Click beside a line’s number to pause there. Right-click a call to pause at that call, or at every call of its method.</source>
        <translation>点击行号旁边，即可在该行暂停。右键点击一个调用，可以在该调用或该方法的所有调用处暂停。</translation>
    </message>
    <message>
        <source>if %1</source>
        <translation>当 %1</translation>
    </message>
    <message>
        <source>hit %1</source>
        <translation>第 %1 次</translation>
    </message>
    <message>
        <source>from hit %1</source>
        <translation>从第 %1 次起</translation>
    </message>
    <message>
        <source>every %1 hits</source>
        <translation>每 %1 次</translation>
    </message>
    <message>
        <source>any call</source>
        <translation>所有调用</translation>
    </message>
    <message>
        <source>error</source>
        <translation>有错误</translation>
    </message>
    <message numerus="yes">
        <source>%n hit(s)</source>
        <translation>
            <numerusform>命中 %n 次</numerusform>
        </translation>
    </message>
    <message>
        <source>The run that is shown has no code there.</source>
        <translation>当前显示的运行在那里没有代码。</translation>
    </message>
    <message>
        <source>Read Again</source>
        <translation>重新读取</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>丢弃</translation>
    </message>
    <message>
        <source>Not all of %1 could be read.</source>
        <translation>%1 中有无法读取的内容。</translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <translation>第 %1 行：%2</translation>
    </message>
    <message>
        <source>in %1</source>
        <translation>位于 %1</translation>
    </message>
</context>
<context>
    <name>cantrip::CaretSubject</name>
    <message>
        <source>Put the cursor on a name in a script first.</source>
        <translation>请先把光标放在脚本中的名称上。</translation>
    </message>
</context>
<context>
    <name>cantrip::CatalogueNewsPanel</name>
    <message>
        <source>What changed</source>
        <translation>变更内容</translation>
    </message>
    <message>
        <source>Places</source>
        <translation>位置</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>知道了</translation>
    </message>
    <message>
        <source>The catalogue has not changed.</source>
        <translation>方法目录没有变化。</translation>
    </message>
    <message>
        <source>No script uses it.</source>
        <translation>没有脚本用到它。</translation>
    </message>
    <message>
        <source>to mend</source>
        <translation>待修复</translation>
    </message>
    <message>
        <source>No script is broken</source>
        <translation>没有脚本因此出错</translation>
    </message>
    <message numerus="yes">
        <source>%n script(s) broken</source>
        <translation>
            <numerusform>%n 个脚本因此出错</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The game&apos;s catalogue has %n change(s).</source>
        <translation>
            <numerusform>游戏的方法目录有 %n 项变更。</numerusform>
        </translation>
    </message>
    <message>
        <source>Rename Everywhere…</source>
        <translation>全部重命名…</translation>
    </message>
    <message>
        <source>Update Every Call…</source>
        <translation>更新所有调用…</translation>
    </message>
    <message>
        <source>Any errors that it causes are under the first row.</source>
        <translation>它引起的错误（如果有）列在第一行下。</translation>
    </message>
    <message>
        <source>There are no errors that were not there before.</source>
        <translation>没有新出现的错误。</translation>
    </message>
    <message>
        <source>Scripts that call it also changed while the project was closed, so check each call yourself.</source>
        <translation>项目关闭期间，调用它的脚本也有改动，请逐个检查这些调用。</translation>
    </message>
    <message>
        <source>to check</source>
        <translation>待检查</translation>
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
    <message>
        <source>Remove from Favourites</source>
        <translation>取消收藏</translation>
    </message>
    <message>
        <source>Add to Favourites</source>
        <translation>加入收藏</translation>
    </message>
    <message>
        <source>Show all usages</source>
        <translation>显示全部用法</translation>
    </message>
    <message>
        <source>No favourites yet. Click the star on a method&apos;s page.</source>
        <translation>还没有收藏。点击方法页面上的星标即可收藏。</translation>
    </message>
    <message>
        <source>No method matches with these filters on.</source>
        <translation>在这些筛选条件下没有匹配的方法。</translation>
    </message>
</context>
<context>
    <name>cantrip::CellEditor</name>
    <message>
        <source>Cell</source>
        <translation>单元格</translation>
    </message>
</context>
<context>
    <name>cantrip::CellPane</name>
    <message>
        <source>Edit the Default</source>
        <translation>编辑默认脚本</translation>
    </message>
    <message>
        <source>Give This Row Its Own</source>
        <translation>为此行单独编写</translation>
    </message>
    <message>
        <source>Empty, so this default runs</source>
        <translation>单元格为空，将运行这段默认脚本</translation>
    </message>
    <message>
        <source>Empty, so the default runs</source>
        <translation>单元格为空，将运行默认脚本</translation>
    </message>
    <message>
        <source>Select a cell.</source>
        <translation>请选择一个单元格。</translation>
    </message>
    <message>
        <source>Select a row’s cell under %1 to edit its script here.</source>
        <translation>选择某一行中 %1 列的单元格，即可在这里编辑它的脚本。</translation>
    </message>
    <message>
        <source>, </source>
        <translation>、</translation>
    </message>
    <message>
        <source>Edit Script</source>
        <translation>编辑脚本</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>完成</translation>
    </message>
    <message>
        <source>%1 › default of %2</source>
        <translation>%1 › %2 的默认脚本</translation>
    </message>
    <message>
        <source>Runs for every empty cell, and is saved in cantrip.json</source>
        <translation>所有空单元格都会运行它，保存在 cantrip.json 中</translation>
    </message>
</context>
<context>
    <name>cantrip::ChangeDialog</name>
    <message>
        <source>Preview</source>
        <translation>预览</translation>
    </message>
    <message>
        <source>Looking through the project…</source>
        <translation>正在查找整个项目…</translation>
    </message>
    <message>
        <source>Nothing would change yet.</source>
        <translation>目前不会有任何更改。</translation>
    </message>
    <message>
        <source>This change cannot be made.</source>
        <translation>无法进行这项更改。</translation>
    </message>
</context>
<context>
    <name>cantrip::ChangesModel</name>
    <message>
        <source>Time</source>
        <translation>时间</translation>
    </message>
    <message>
        <source>As recorded</source>
        <translation>录制时</translation>
    </message>
    <message>
        <source>Now</source>
        <translation>现在</translation>
    </message>
    <message>
        <source>What changed</source>
        <translation>变化</translation>
    </message>
</context>
<context>
    <name>cantrip::ChangesPanel</name>
    <message>
        <source>Changes</source>
        <translation>对比</translation>
    </message>
    <message>
        <source>The script has errors. Fix them, and it can be replayed.</source>
        <translation>脚本有错误。修正之后才能回放。</translation>
    </message>
    <message>
        <source>Edit a script that has run, then press F6 to replay the same situation. What it does differently appears here.</source>
        <translation>修改运行过的脚本，再按 F6 在相同的情形下回放。不同之处会显示在这里。</translation>
    </message>
    <message>
        <source>No differences from the recording</source>
        <translation>与录像没有差异</translation>
    </message>
    <message numerus="yes">
        <source>%n difference(s) from the recording</source>
        <translation>
            <numerusform>与录像有 %n 处差异</numerusform>
        </translation>
    </message>
    <message>
        <source>that recording is an earlier replay, not the original run</source>
        <translation>该录像是之前的一次回放，不是原始运行</translation>
    </message>
    <message>
        <source>compared only as far as both runs were recorded</source>
        <translation>只比较了两次运行都录下的部分</translation>
    </message>
    <message>
        <source>a long run lists only its differences, up to %L1</source>
        <translation>很长的运行只列出差异，最多 %L1 处</translation>
    </message>
    <message>
        <source>The script does just what was recorded. Edit it, and press F6 again.</source>
        <translation>脚本的行为与录像完全一致。修改之后可以再按 F6。</translation>
    </message>
</context>
<context>
    <name>cantrip::CompletionPopup</name>
    <message>
        <source>Suggestions</source>
        <translation>补全建议</translation>
    </message>
    <message>
        <source>Deprecated. %1</source>
        <translation>已弃用。%1</translation>
    </message>
</context>
<context>
    <name>cantrip::ConversionDialog</name>
    <message>
        <source>Convert %1 to UTF-8?</source>
        <translation>要把 %1 转换为 UTF-8 吗？</translation>
    </message>
    <message>
        <source>It was saved in another encoding, which Cantrip cannot read. Choose the one in which the text looks right.</source>
        <translation>它是用其他编码保存的，Cantrip 无法直接读取。请选择能让文字正常显示的编码。</translation>
    </message>
    <message>
        <source>Encoding</source>
        <translation>编码</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>预览</translation>
    </message>
    <message>
        <source>Convert</source>
        <translation>转换</translation>
    </message>
    <message>
        <source>Simplified Chinese (GBK)</source>
        <translation>简体中文（GBK）</translation>
    </message>
    <message>
        <source>Traditional Chinese (Big5)</source>
        <translation>繁体中文（Big5）</translation>
    </message>
    <message>
        <source>Japanese (Shift JIS)</source>
        <translation>日文（Shift JIS）</translation>
    </message>
    <message>
        <source>Korean (Windows-949)</source>
        <translation>韩文（Windows-949）</translation>
    </message>
    <message>
        <source>Western (Windows-1252)</source>
        <translation>西欧文字（Windows-1252）</translation>
    </message>
</context>
<context>
    <name>cantrip::DebuggerPanels</name>
    <message>
        <source>Breakpoints</source>
        <translation>断点</translation>
    </message>
    <message>
        <source>Tests</source>
        <translation>测试</translation>
    </message>
    <message>
        <source>Output</source>
        <translation>输出</translation>
    </message>
    <message>
        <source>Call Trace</source>
        <translation>调用跟踪</translation>
    </message>
    <message>
        <source>&amp;Search Calls…</source>
        <translation>搜索调用(&amp;S)…</translation>
    </message>
    <message>
        <source>Runs</source>
        <translation>运行记录</translation>
    </message>
    <message>
        <source>The run was not added to Runs. %1</source>
        <translation>这次运行未能加入运行记录。%1</translation>
    </message>
    <message>
        <source>Variables</source>
        <translation>变量</translation>
    </message>
    <message>
        <source>Add &amp;Watch…</source>
        <translation>添加监视(&amp;W)…</translation>
    </message>
    <message>
        <source>Remove Selected Watch</source>
        <translation>删除所选监视</translation>
    </message>
    <message>
        <source>Changes</source>
        <translation>对比</translation>
    </message>
    <message>
        <source>Only Di&amp;fferences</source>
        <translation>只看差异(&amp;F)</translation>
    </message>
    <message>
        <source>Simulation</source>
        <translation>模拟</translation>
    </message>
</context>
<context>
    <name>cantrip::DifferenceView</name>
    <message>
        <source>Differences</source>
        <translation>差异</translation>
    </message>
    <message>
        <source>Every line is the same. At most the line ends differ.</source>
        <translation>每一行都相同，最多只是换行符不同。</translation>
    </message>
    <message>
        <source>There are more differences than are shown here.</source>
        <translation>还有更多差异没有显示。</translation>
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
    <message>
        <source>%1 (as it ran)</source>
        <translation>%1（运行时的版本）</translation>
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
    <name>cantrip::EditableGrid</name>
    <message>
        <source>Nothing was changed. %1</source>
        <translation>未做任何更改。%1</translation>
    </message>
    <message>
        <source>Clear Cells</source>
        <translation>清除单元格</translation>
    </message>
    <message>
        <source>Edit %1</source>
        <translation>编辑 %1</translation>
    </message>
    <message>
        <source>The row that you were editing is no longer there. You had typed: %1</source>
        <translation>正在编辑的那一行已不存在。你输入的内容是：%1</translation>
    </message>
    <message>
        <source>That is more than %L1 cells, so nothing was copied.</source>
        <translation>超过了 %L1 个单元格，因此没有复制。</translation>
    </message>
    <message>
        <source>Cut Cells</source>
        <translation>剪切单元格</translation>
    </message>
    <message>
        <source>That is more than %L1 cells, so nothing was pasted.</source>
        <translation>超过了 %L1 个单元格，因此没有粘贴。</translation>
    </message>
    <message>
        <source>Paste Cells</source>
        <translation>粘贴单元格</translation>
    </message>
    <message>
        <source>Add Row</source>
        <translation>添加行</translation>
    </message>
    <message>
        <source>Duplicate Rows</source>
        <translation>复制行到末尾</translation>
    </message>
    <message>
        <source>The copy in row %1 was given the next free key, %2.</source>
        <translation>第 %1 行的副本使用了下一个空闲的主键 %2。</translation>
    </message>
    <message>
        <source>Nothing was copied. %1</source>
        <translation>没有复制任何内容。%1</translation>
    </message>
    <message>
        <source>The copies in rows %1 to %2 were given the next free keys, from %3.</source>
        <translation>第 %1 至 %2 行的副本已使用从 %3 起的空闲主键。</translation>
    </message>
</context>
<context>
    <name>cantrip::EventDialog</name>
    <message>
        <source>Optional, such as 30, &quot;fire&quot;</source>
        <translation>可选，例如 30, &quot;fire&quot;</translation>
    </message>
    <message>
        <source>Send an event</source>
        <translation>发送事件</translation>
    </message>
    <message>
        <source>The machine handles it in its next tick. Its scripts read the arguments with Argument(0), Argument(1) and so on.</source>
        <translation>状态机会在下一帧处理它。脚本用 Argument(0)、Argument(1) 等读取参数。</translation>
    </message>
    <message>
        <source>Event</source>
        <translation>事件</translation>
    </message>
    <message>
        <source>Arguments</source>
        <translation>参数</translation>
    </message>
    <message>
        <source>Send</source>
        <translation>发送</translation>
    </message>
    <message>
        <source>Give the event’s name.</source>
        <translation>请填写事件的名称。</translation>
    </message>
    <message>
        <source>Put commas between the arguments and quotes round text, as in 30, &quot;fire&quot;, true.</source>
        <translation>参数之间用英文逗号分隔，文本加英文引号，例如 30, &quot;fire&quot;, true。</translation>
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
    <message>
        <source>Scripts, machines, scenes, tables, recordings and projects (*.pseudo *.object *.fsm.json *.scene.json *.xlsx *.xlsm *.csv *.tsv *.txt *.run.jsonl cantrip.json)</source>
        <translation>脚本、状态机、场景、表格、录像和项目 (*.pseudo *.object *.fsm.json *.scene.json *.xlsx *.xlsm *.csv *.tsv *.txt *.run.jsonl cantrip.json)</translation>
    </message>
    <message>
        <source>Open the Pu&amp;zzle Room</source>
        <translation>打开解谜房间(&amp;Z)</translation>
    </message>
    <message>
        <source>%1 (deleted on disk)</source>
        <translation>%1（已从磁盘删除）</translation>
    </message>
</context>
<context>
    <name>cantrip::FilterBar</name>
    <message>
        <source>Only the methods that the open script can call</source>
        <translation>只显示当前脚本能调用的方法</translation>
    </message>
    <message>
        <source>Favourites</source>
        <translation>收藏</translation>
    </message>
    <message>
        <source>Recently used</source>
        <translation>最近使用</translation>
    </message>
    <message>
        <source>Usable here</source>
        <translation>此处可用</translation>
    </message>
    <message>
        <source>Type of result</source>
        <translation>返回值类型</translation>
    </message>
    <message>
        <source>Any result</source>
        <translation>任意返回值</translation>
    </message>
    <message>
        <source>No result</source>
        <translation>无返回值</translation>
    </message>
    <message>
        <source>Gives %1</source>
        <translation>返回 %1</translation>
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
    <name>cantrip::FindPanel</name>
    <message>
        <source>Find in every script</source>
        <translation>在所有脚本中查找</translation>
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
        <translation>全字匹配</translation>
    </message>
    <message>
        <source>Shows every change before it is made</source>
        <translation>替换前会先预览每一处更改</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>结果</translation>
    </message>
    <message>
        <source>Replace All…</source>
        <translation>全部替换…</translation>
    </message>
    <message>
        <source>No script has that text.</source>
        <translation>没有脚本包含这段文字。</translation>
    </message>
    <message>
        <source>Looking through the project…</source>
        <translation>正在查找整个项目…</translation>
    </message>
    <message>
        <source>No script uses %1.</source>
        <translation>没有脚本用到 %1。</translation>
    </message>
    <message>
        <source>Usages of %1: </source>
        <translation>%1 的用法：</translation>
    </message>
    <message>
        <source>Type to search every script, those in tables and state machines too.</source>
        <translation>输入文字以搜索所有脚本，包括表格和状态机中的脚本。</translation>
    </message>
</context>
<context>
    <name>cantrip::GamesModel</name>
    <message>
        <source>Stuck</source>
        <translation>卡住的运行</translation>
    </message>
    <message>
        <source>waiting for the game to call back</source>
        <translation>正在等待游戏回调</translation>
    </message>
    <message>
        <source>stopped</source>
        <translation>已停止</translation>
    </message>
    <message>
        <source>runs left out, as too many: %L1</source>
        <translation>运行过多，已略去 %L1 次</translation>
    </message>
    <message>
        <source>Previous %L1</source>
        <translation>前 %L1 个</translation>
    </message>
    <message>
        <source>Next %L1</source>
        <translation>后 %L1 个</translation>
    </message>
    <message>
        <source>%L1–%L2 of %L3</source>
        <translation>第 %L1–%L2 个，共 %L3 个</translation>
    </message>
    <message>
        <source>found: %L1</source>
        <translation>找到 %L1 个</translation>
    </message>
    <message>
        <source>Debug Run goes here</source>
        <translation>调试运行的目标</translation>
    </message>
</context>
<context>
    <name>cantrip::GamesPanel</name>
    <message>
        <source>Attached games</source>
        <translation>已连接的游戏</translation>
    </message>
    <message>
        <source>What the link has done</source>
        <translation>实时连接的动态</translation>
    </message>
    <message>
        <source>No game is attached. Start one with its live link on, and what you save goes straight into it.</source>
        <translation>还没有游戏连接。启动开启了实时连接的游戏后，你保存的内容会直接进入游戏。</translation>
    </message>
    <message>
        <source>Find a machine by owner or state</source>
        <translation>按所有者或状态查找状态机</translation>
    </message>
</context>
<context>
    <name>cantrip::GraphMarks</name>
    <message>
        <source>Starting…</source>
        <translation>正在启动…</translation>
    </message>
</context>
<context>
    <name>cantrip::Inspector</name>
    <message>
        <source>Add Transition</source>
        <translation>添加转移</translation>
    </message>
    <message>
        <source>Event</source>
        <translation>事件</translation>
    </message>
    <message>
        <source>Not a machine yet</source>
        <translation>还不是状态机</translation>
    </message>
    <message>
        <source>Fix the file’s text, and its graph comes back.</source>
        <translation>修正文件的文本后，状态图就会恢复。</translation>
    </message>
    <message numerus="yes">
        <source>%n selected</source>
        <translation>
            <numerusform>已选 %n 项</numerusform>
        </translation>
    </message>
    <message>
        <source>Move, align, colour, group, copy or delete them together. Select one to edit it.</source>
        <translation>可以一起移动、对齐、着色、分组、复制或删除。只选一项即可编辑。</translation>
    </message>
    <message>
        <source>State</source>
        <translation>状态</translation>
    </message>
    <message>
        <source>Any State</source>
        <translation>任意状态</translation>
    </message>
    <message>
        <source>These are tested in every state, before its own. Each needs an event or a condition.</source>
        <translation>这些转移在每个状态里都会检查，并且先于状态自己的转移。每一条都需要事件或条件。</translation>
    </message>
    <message>
        <source>Transition from %1</source>
        <translation>从 %1 出发的转移</translation>
    </message>
    <message>
        <source>Concurrent script</source>
        <translation>并行脚本</translation>
    </message>
    <message>
        <source>Start script</source>
        <translation>启动脚本</translation>
    </message>
    <message>
        <source>Stop script</source>
        <translation>停止脚本</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>分组</translation>
    </message>
    <message>
        <source>Moving it moves the cards that lie inside it.</source>
        <translation>移动分组时，里面的卡片会跟着移动。</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>便签</translation>
    </message>
    <message>
        <source>Machine</source>
        <translation>状态机</translation>
    </message>
    <message>
        <source>Select a state or an arrow to edit it here.</source>
        <translation>选中状态或箭头，即可在这里编辑。</translation>
    </message>
    <message>
        <source>Select the state that it leaves</source>
        <translation>选中它的出发状态</translation>
    </message>
    <message>
        <source>Show the machine’s own settings</source>
        <translation>显示状态机自身的设置</translation>
    </message>
    <message>
        <source>Transitions</source>
        <translation>转移</translation>
    </message>
    <message>
        <source>Concurrent scripts</source>
        <translation>并行脚本</translation>
    </message>
    <message>
        <source>Add a transition</source>
        <translation>添加转移</translation>
    </message>
    <message>
        <source>To a State…</source>
        <translation>到某个状态…</translation>
    </message>
    <message>
        <source>That Only Takes an Event</source>
        <translation>只处理事件</translation>
    </message>
</context>
<context>
    <name>cantrip::LinkCommands</name>
    <message>
        <source>Debug Run in &amp;Game</source>
        <translation>在游戏中调试运行(&amp;G)</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>游戏</translation>
    </message>
    <message>
        <source>The project has no machine %1.</source>
        <translation>项目中没有状态机 %1。</translation>
    </message>
    <message>
        <source>The project has no script %1.</source>
        <translation>项目中没有脚本 %1。</translation>
    </message>
    <message>
        <source>Debug Run in &amp;Game: %1</source>
        <translation>在游戏中调试运行(&amp;G)：%1</translation>
    </message>
</context>
<context>
    <name>cantrip::LiveLink</name>
    <message>
        <source>A game can attach only to a folder that has a cantrip.json.</source>
        <translation>游戏只能连接到含有 cantrip.json 的文件夹。</translation>
    </message>
    <message>
        <source>The catalogue now has the game’s methods.</source>
        <translation>方法目录已更新为游戏中的方法。</translation>
    </message>
    <message>
        <source>, </source>
        <translation>、</translation>
    </message>
    <message>
        <source>%1 and %2 more</source>
        <translation>%1 及另外 %2 个</translation>
    </message>
    <message>
        <source>%1 is attached. What you save now goes into it.</source>
        <translation>%1 已连接。现在保存的内容会直接进入游戏。</translation>
    </message>
    <message>
        <source>%1 has left.</source>
        <translation>%1 已断开。</translation>
    </message>
    <message>
        <source>Removed %1 from %2.</source>
        <translation>已从 %2 中移除 %1。</translation>
    </message>
    <message>
        <source>Reloaded %1 in %2.</source>
        <translation>已在 %2 中重新加载 %1。</translation>
    </message>
    <message>
        <source>Some values come from formulas that Excel has yet to calculate. Save the table in Excel.</source>
        <translation>有些值来自 Excel 尚未计算的公式。请在 Excel 中保存一次这个表格。</translation>
    </message>
    <message>
        <source>Machines that restarted, because their state is gone: %L1</source>
        <translation>因当前状态已不存在而重新开始的状态机：%L1 个</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>%1 refused %2, and keeps its old code.</source>
        <translation>%1 拒绝了 %2，仍在运行旧代码。</translation>
    </message>
    <message>
        <source>Ran %1 in %2, as it is saved.</source>
        <translation>已在 %2 中运行 %1（已保存的版本）。</translation>
    </message>
    <message>
        <source>%1 did not run: %2 has not loaded it.</source>
        <translation>%1 没有运行：%2 还没有加载它。</translation>
    </message>
    <message>
        <source>%1 did not run: %2 has not run it yet, or the objects of its last run are gone.</source>
        <translation>%1 没有运行：%2 还没有运行过它，或上次运行用到的对象已不存在。</translation>
    </message>
    <message>
        <source>Not reloaded, because of errors: %1. The game keeps its old code.</source>
        <translation>%1 有错误，没有重新加载。游戏仍在运行旧代码。</translation>
    </message>
    <message>
        <source>%1 did not run: it or a module has errors, and the game has only the old code.</source>
        <translation>%1 没有运行：它或某个模块有错误，游戏里只有旧的代码。</translation>
    </message>
    <message>
        <source>%1 did not run in %2: the objects of its last run are gone.</source>
        <translation>%1 没有在 %2 里运行：上次运行用到的对象已不存在。</translation>
    </message>
    <message>
        <source>%1 did not run in %2: the objects of its last run are gone (%3).</source>
        <translation>%1 没有在 %2 里运行：上次运行用到的对象已不存在（%3）。</translation>
    </message>
</context>
<context>
    <name>cantrip::MachineCanvas</name>
    <message>
        <source>Add State</source>
        <translation>添加状态</translation>
    </message>
    <message>
        <source>State</source>
        <translation>状态</translation>
    </message>
    <message>
        <source>Add Note</source>
        <translation>添加便签</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>分组</translation>
    </message>
    <message>
        <source>Add Group</source>
        <translation>添加分组</translation>
    </message>
    <message>
        <source>Align</source>
        <translation>对齐</translation>
    </message>
    <message>
        <source>State machine</source>
        <translation>状态机</translation>
    </message>
    <message>
        <source>Laying out the machine…</source>
        <translation>正在布局状态机…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>The states are in plain rows, because Graphviz&apos;s dot program was not found. Install Graphviz for a layout that follows the transitions.</source>
        <translation>没有找到 Graphviz 的 dot 程序，所以状态只是按行排列。安装 Graphviz 后即可按转移关系布局。</translation>
    </message>
    <message>
        <source>The states are in plain rows, because Graphviz&apos;s dot program could not lay out this machine.</source>
        <translation>Graphviz 的 dot 程序无法布局这个状态机，所以状态只是按行排列。</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
</context>
<context>
    <name>cantrip::MachineCommands</name>
    <message>
        <source>Add State</source>
        <translation>添加状态</translation>
    </message>
    <message>
        <source>Any State</source>
        <translation>任意状态</translation>
    </message>
    <message>
        <source>Concurrent Script</source>
        <translation>并行脚本</translation>
    </message>
    <message>
        <source>Start Script</source>
        <translation>启动脚本</translation>
    </message>
    <message>
        <source>Stop Script</source>
        <translation>停止脚本</translation>
    </message>
    <message>
        <source>Variable</source>
        <translation>变量</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>添加</translation>
    </message>
    <message>
        <source>Add Group</source>
        <translation>添加分组</translation>
    </message>
    <message>
        <source>Add Note</source>
        <translation>添加便签</translation>
    </message>
    <message>
        <source>Script</source>
        <translation>脚本</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>重命名</translation>
    </message>
    <message>
        <source>Connect To…</source>
        <translation>连接到…</translation>
    </message>
    <message>
        <source>Make the Start</source>
        <translation>设为起始状态</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>粘贴</translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation>创建副本</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>删除</translation>
    </message>
    <message>
        <source>No Colour</source>
        <translation>无颜色</translation>
    </message>
    <message>
        <source>Red</source>
        <translation>红色</translation>
    </message>
    <message>
        <source>Orange</source>
        <translation>橙色</translation>
    </message>
    <message>
        <source>Yellow</source>
        <translation>黄色</translation>
    </message>
    <message>
        <source>Green</source>
        <translation>绿色</translation>
    </message>
    <message>
        <source>Teal</source>
        <translation>青色</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>蓝色</translation>
    </message>
    <message>
        <source>Purple</source>
        <translation>紫色</translation>
    </message>
    <message>
        <source>Grey</source>
        <translation>灰色</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>颜色</translation>
    </message>
    <message>
        <source>Left Edges</source>
        <translation>左对齐</translation>
    </message>
    <message>
        <source>Centres</source>
        <translation>水平居中</translation>
    </message>
    <message>
        <source>Right Edges</source>
        <translation>右对齐</translation>
    </message>
    <message>
        <source>Tops</source>
        <translation>顶端对齐</translation>
    </message>
    <message>
        <source>Middles</source>
        <translation>垂直居中</translation>
    </message>
    <message>
        <source>Bottoms</source>
        <translation>底端对齐</translation>
    </message>
    <message>
        <source>Spread Across</source>
        <translation>横向均匀分布</translation>
    </message>
    <message>
        <source>Spread Down</source>
        <translation>纵向均匀分布</translation>
    </message>
    <message>
        <source>Align</source>
        <translation>对齐</translation>
    </message>
    <message>
        <source>Lay Out Automatically</source>
        <translation>自动布局</translation>
    </message>
    <message>
        <source>Fit in View</source>
        <translation>显示全部</translation>
    </message>
    <message>
        <source>Zoom In</source>
        <translation>放大</translation>
    </message>
    <message>
        <source>Zoom Out</source>
        <translation>缩小</translation>
    </message>
    <message>
        <source>Search the Machine</source>
        <translation>搜索状态机</translation>
    </message>
    <message>
        <source>Export as a Picture…</source>
        <translation>导出为图片…</translation>
    </message>
    <message>
        <source>Snap</source>
        <translation>吸附</translation>
    </message>
    <message>
        <source>Minimap</source>
        <translation>小地图</translation>
    </message>
    <message>
        <source>Show as Text</source>
        <translation>显示为文本</translation>
    </message>
    <message>
        <source>Export as a Picture</source>
        <translation>导出为图片</translation>
    </message>
    <message>
        <source>PNG picture (*.png)</source>
        <translation>PNG 图片 (*.png)</translation>
    </message>
    <message>
        <source>SVG drawing (*.svg)</source>
        <translation>SVG 矢量图 (*.svg)</translation>
    </message>
    <message>
        <source>Exported %1</source>
        <translation>已导出 %1</translation>
    </message>
    <message>
        <source>The picture cannot be exported</source>
        <translation>无法导出图片</translation>
    </message>
    <message>
        <source>More Room</source>
        <translation>扩大画布</translation>
    </message>
</context>
<context>
    <name>cantrip::MachineDocument</name>
    <message>
        <source>Edit Script</source>
        <translation>编辑脚本</translation>
    </message>
</context>
<context>
    <name>cantrip::MachinePage</name>
    <message>
        <source>Back to %1</source>
        <translation>返回 %1</translation>
    </message>
    <message>
        <source>This cannot be shown as a graph. Line %1, column %2: %3</source>
        <translation>无法显示为状态图。第 %1 行第 %2 列：%3</translation>
    </message>
    <message>
        <source>Go There</source>
        <translation>转到该处</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>确定</translation>
    </message>
</context>
<context>
    <name>cantrip::MachinePanel</name>
    <message>
        <source>Inspector</source>
        <translation>检查器</translation>
    </message>
    <message>
        <source>Rename the event %1</source>
        <translation>重命名事件 %1</translation>
    </message>
    <message>
        <source>It changes in every transition that takes it and every Send of this machine. If the game or a module sends it, change it there too.</source>
        <translation>这个状态机里处理它的转移和发送它的 Send 都会跟着改。如果游戏或模块也发送它，请一并修改。</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>重命名</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Rename %1 in the other machines too?</source>
        <translation>同时在其他状态机里重命名 %1 吗？</translation>
    </message>
    <message>
        <source>It is shared with these, and stays so only if it has one name in all. They open in tabs, each with its own Undo.</source>
        <translation>它与下列状态机共享，只有名字一致才能继续共享。它们会在标签页中打开，各自单独撤销。</translation>
    </message>
    <message>
        <source>Rename in All</source>
        <translation>全部重命名</translation>
    </message>
    <message>
        <source>Only Here</source>
        <translation>只改这里</translation>
    </message>
    <message>
        <source>Share %1 with other machines?</source>
        <translation>与其他状态机共享 %1 吗？</translation>
    </message>
    <message>
        <source>These have that name already, so the two would become one.</source>
        <translation>下列状态机已经有这个名字，改名后两者会变成同一个。</translation>
    </message>
    <message>
        <source>Share It</source>
        <translation>共享</translation>
    </message>
    <message>
        <source>Nothing was renamed</source>
        <translation>没有重命名</translation>
    </message>
</context>
<context>
    <name>cantrip::MainWindow</name>
    <message>
        <source>Project</source>
        <translation>项目</translation>
    </message>
    <message>
        <source>Problems</source>
        <translation>问题</translation>
    </message>
</context>
<context>
    <name>cantrip::MethodCommands</name>
    <message>
        <source>Methods</source>
        <translation>方法</translation>
    </message>
    <message>
        <source>Find &amp;Method…</source>
        <translation>查找方法(&amp;M)…</translation>
    </message>
    <message>
        <source>Help on This &amp;Method</source>
        <translation>此方法的说明(&amp;M)</translation>
    </message>
    <message>
        <source>%1 is not in the catalogue.</source>
        <translation>方法目录中没有 %1。</translation>
    </message>
    <message>
        <source>Open a script first, and the method goes where its cursor is.</source>
        <translation>请先打开一个脚本，方法会插入到光标处。</translation>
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
    <name>cantrip::NavigationCommands</name>
    <message>
        <source>Find</source>
        <translation>查找</translation>
    </message>
    <message>
        <source>Go to &amp;File…</source>
        <translation>转到文件(&amp;F)…</translation>
    </message>
    <message>
        <source>Find a &amp;Command…</source>
        <translation>查找命令(&amp;C)…</translation>
    </message>
    <message>
        <source>Go to &amp;Definition</source>
        <translation>转到定义(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Back</source>
        <translation>后退(&amp;B)</translation>
    </message>
    <message>
        <source>Find &amp;Usages</source>
        <translation>查找用法(&amp;U)</translation>
    </message>
    <message>
        <source>Find in &amp;Project…</source>
        <translation>在项目中查找(&amp;P)…</translation>
    </message>
    <message>
        <source>&amp;Replace in Project…</source>
        <translation>在项目中替换(&amp;R)…</translation>
    </message>
    <message>
        <source>%1 is not defined in this script or a module.</source>
        <translation>%1 不是在这个脚本或模块中定义的。</translation>
    </message>
    <message>
        <source>A file or a function, by name or pinyin</source>
        <translation>输入文件或函数的名称或拼音</translation>
    </message>
    <message>
        <source>A command, by name</source>
        <translation>输入命令的名称或拼音</translation>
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
    <name>cantrip::ObjectForm</name>
    <message>
        <source>Position</source>
        <translation>位置</translation>
    </message>
    <message>
        <source>Rotation</source>
        <translation>旋转</translation>
    </message>
    <message>
        <source>Scale</source>
        <translation>缩放</translation>
    </message>
    <message>
        <source>Velocity</source>
        <translation>速度</translation>
    </message>
    <message>
        <source>Type a number, such as 2 or -0.5.</source>
        <translation>请输入数字，例如 2 或 -0.5。</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>重命名</translation>
    </message>
    <message>
        <source>Shape</source>
        <translation>形状</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Box</source>
        <translation>方块</translation>
    </message>
    <message>
        <source>Sphere</source>
        <translation>球体</translation>
    </message>
    <message>
        <source>Cylinder</source>
        <translation>圆柱</translation>
    </message>
    <message>
        <source>Gravity</source>
        <translation>重力</translation>
    </message>
    <message>
        <source>Mass</source>
        <translation>质量</translation>
    </message>
    <message>
        <source>With 0 it does not fall or get pushed.</source>
        <translation>为 0 时不会下落，也不会被推动。</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>颜色</translation>
    </message>
    <message>
        <source>No Colour</source>
        <translation>无颜色</translation>
    </message>
    <message>
        <source>Red</source>
        <translation>红色</translation>
    </message>
    <message>
        <source>Orange</source>
        <translation>橙色</translation>
    </message>
    <message>
        <source>Yellow</source>
        <translation>黄色</translation>
    </message>
    <message>
        <source>Green</source>
        <translation>绿色</translation>
    </message>
    <message>
        <source>Teal</source>
        <translation>青色</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>蓝色</translation>
    </message>
    <message>
        <source>Purple</source>
        <translation>紫色</translation>
    </message>
    <message>
        <source>Grey</source>
        <translation>灰色</translation>
    </message>
    <message>
        <source>Other…</source>
        <translation>其他…</translation>
    </message>
    <message>
        <source>Script</source>
        <translation>脚本</translation>
    </message>
    <message>
        <source>Give it a new script</source>
        <translation>为它新建脚本</translation>
    </message>
    <message>
        <source>Machine</source>
        <translation>状态机</translation>
    </message>
    <message>
        <source>Open the machine</source>
        <translation>打开状态机</translation>
    </message>
    <message>
        <source>None</source>
        <translation>无</translation>
    </message>
</context>
<context>
    <name>cantrip::ObjectPanel</name>
    <message>
        <source>Suspended</source>
        <translation>已挂起</translation>
    </message>
    <message>
        <source>Objects</source>
        <translation>对象</translation>
    </message>
    <message>
        <source>The scene’s objects are listed here.</source>
        <translation>场景里的对象会列在这里。</translation>
    </message>
    <message>
        <source>Script</source>
        <translation>脚本</translation>
    </message>
    <message>
        <source>Machine</source>
        <translation>状态机</translation>
    </message>
    <message>
        <source>A script has deleted this object.</source>
        <translation>这个对象已被脚本删除。</translation>
    </message>
    <message>
        <source>Objects selected: %L1</source>
        <translation>已选中 %L1 个对象</translation>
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
    <message>
        <source>Replaying %1</source>
        <translation>正在回放 %1</translation>
    </message>
    <message>
        <source>The recording ends here, with the script still under way.</source>
        <translation>录像到此结束，脚本当时仍在运行。</translation>
    </message>
    <message>
        <source>Simulating %1</source>
        <translation>正在模拟 %1</translation>
    </message>
    <message>
        <source>This run starts from a checkpoint. It began at %1, and what it did until now is not part of it.</source>
        <translation>这次运行从检查点开始。它最初始于 %1，此前的过程不在其中。</translation>
    </message>
    <message>
        <source>Loaded. No script had to start over, and everything still matches.</source>
        <translation>已读档。没有脚本需要重新开始，所有内容都对得上。</translation>
    </message>
    <message>
        <source>Loaded.</source>
        <translation>已读档。</translation>
    </message>
    <message>
        <source>%1 was waiting, and starts over.</source>
        <translation>%1 当时正在等待，现在重新开始。</translation>
    </message>
    <message>
        <source>Nothing is lost: it goes on from a checkpoint, as the next run in Runs.</source>
        <translation>没有丢失任何内容：它从检查点继续，见“运行记录”中的下一条。</translation>
    </message>
    <message numerus="yes">
        <source>%n failure(s) in all. Each place is listed once; click it to go there.</source>
        <translation>
            <numerusform>共失败 %n 次。每个位置只列一次，点击即可前往。</numerusform>
        </translation>
    </message>
    <message>
        <source>The recording ends here, with the machine still running.</source>
        <translation>录制到此结束，状态机仍在运行。</translation>
    </message>
    <message>
        <source>The machine did not run. Click an error to go to it.</source>
        <translation>状态机没有运行。点击错误即可前往。</translation>
    </message>
    <message>
        <source>The failure lies beyond the recording’s gap, so the calls that led to it cannot be shown.</source>
        <translation>失败发生在录制的缺口之后，因此无法显示导致它的调用。</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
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
    <message>
        <source>The simulation stops here, as its recording can hold no more.</source>
        <translation>录制已满，模拟在这里停止。</translation>
    </message>
    <message>
        <source>Playing %1</source>
        <translation>正在播放 %1</translation>
    </message>
    <message>
        <source>The scene did not play. Problems says why.</source>
        <translation>场景没有播放。原因见“问题”。</translation>
    </message>
    <message>
        <source>The scene did not play. Click an error to go to it.</source>
        <translation>场景没有播放。点击错误可以转到该处。</translation>
    </message>
</context>
<context>
    <name>cantrip::PartList</name>
    <message>
        <source>In order of priority</source>
        <translation>按优先级排列</translation>
    </message>
    <message>
        <source>(stays)</source>
        <translation>（不转移）</translation>
    </message>
    <message>
        <source>on %1</source>
        <translation>收到 %1</translation>
    </message>
    <message>
        <source>stacked</source>
        <translation>压栈</translation>
    </message>
    <message>
        <source>clean</source>
        <translation>清栈</translation>
    </message>
    <message>
        <source>The first that passes is taken. Drag to change the order.</source>
        <translation>采用第一个满足条件的转移。拖动可以调整顺序。</translation>
    </message>
    <message>
        <source>They start in this order. Drag to change it.</source>
        <translation>按此顺序启动。拖动可以调整顺序。</translation>
    </message>
    <message>
        <source>Reorder</source>
        <translation>调整顺序</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>删除</translation>
    </message>
    <message>
        <source>when finished</source>
        <comment>of a state</comment>
        <translation>完成后</translation>
    </message>
</context>
<context>
    <name>cantrip::PickedMachineBar</name>
    <message>
        <source>Stop Following</source>
        <translation>停止跟踪</translation>
    </message>
    <message>
        <source>In the game: %1 is stopped</source>
        <translation>游戏中：%1 已停止</translation>
    </message>
    <message>
        <source>In the game: %1 is in %2, for %3</source>
        <translation>游戏中：%1 处于 %2，已持续 %3</translation>
    </message>
</context>
<context>
    <name>cantrip::Picker</name>
    <message>
        <source>Matches</source>
        <translation>匹配项</translation>
    </message>
    <message>
        <source>Nothing matches.</source>
        <translation>没有匹配项。</translation>
    </message>
</context>
<context>
    <name>cantrip::PlaceView</name>
    <message>
        <source>set here</source>
        <translation>在此赋值</translation>
    </message>
    <message>
        <source>defined here</source>
        <translation>在此定义</translation>
    </message>
    <message>
        <source>overridden here</source>
        <translation>在此覆盖</translation>
    </message>
    <message>
        <source>stand-in</source>
        <translation>替身</translation>
    </message>
    <message>
        <source>%1 in %2</source>
        <translation>%2中共 %1</translation>
    </message>
    <message numerus="yes">
        <source>%n place(s)</source>
        <translation>
            <numerusform>%n 处</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n script(s)</source>
        <translation>
            <numerusform>%n 个脚本</numerusform>
        </translation>
    </message>
    <message>
        <source>%1; the first %L2 are listed</source>
        <translation>%1；只列出前 %L2 处</translation>
    </message>
    <message>
        <source>%1 › default of %2</source>
        <translation>%1 › %2 的默认脚本</translation>
    </message>
</context>
<context>
    <name>cantrip::PlayCommands</name>
    <message>
        <source>&amp;Play or Pause</source>
        <translation>播放或暂停(&amp;P)</translation>
    </message>
    <message>
        <source>One Tick &amp;On</source>
        <translation>前进一帧(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Reset the Scene</source>
        <translation>重置场景(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Submit</source>
        <translation>提交(&amp;S)</translation>
    </message>
    <message>
        <source>Make a scene for %1?</source>
        <translation>要为 %1 新建一个场景吗？</translation>
    </message>
    <message>
        <source>An object script runs on an object, and no scene has one with this script yet.</source>
        <translation>对象脚本要在对象上运行，而现在还没有哪个场景里的对象用到它。</translation>
    </message>
    <message>
        <source>Create</source>
        <translation>创建</translation>
    </message>
    <message>
        <source>No object has a script or a machine to debug. Select one, and give it a script.</source>
        <translation>没有对象带有可调试的脚本或状态机。请选中一个对象，给它添加脚本。</translation>
    </message>
    <message>
        <source>%1 has not been recorded in this play. Reset, and play with it selected.</source>
        <translation>这次播放没有录下 %1。请重置，选中它后再播放。</translation>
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
    <message>
        <source>New State Mac&amp;hine…</source>
        <translation>新建状态机(&amp;H)…</translation>
    </message>
    <message>
        <source>New state machine</source>
        <translation>新建状态机</translation>
    </message>
    <message>
        <source>New Scene…</source>
        <translation>新建场景…</translation>
    </message>
    <message>
        <source>New scene</source>
        <translation>新建场景</translation>
    </message>
    <message>
        <source>New O&amp;bject Script…</source>
        <translation>新建对象脚本(&amp;K)…</translation>
    </message>
    <message>
        <source>New object script</source>
        <translation>新建对象脚本</translation>
    </message>
    <message>
        <source>Wherever cantrip.json, a state machine or a scene names it, the name changes too.</source>
        <translation>cantrip.json、状态机或场景里用到它的地方，名字也会跟着改。</translation>
    </message>
    <message>
        <source>Some files still use the old name</source>
        <translation>有些文件还在使用旧名字</translation>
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
    <name>cantrip::PropertyForm</name>
    <message>
        <source>Rename</source>
        <translation>重命名</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>文本</translation>
    </message>
    <message>
        <source>Repeats</source>
        <translation>重复</translation>
    </message>
    <message>
        <source>Otherwise it runs once each time the machine starts.</source>
        <translation>否则状态机每次启动只运行一次。</translation>
    </message>
    <message>
        <source>Set Domain</source>
        <translation>设置公共域</translation>
    </message>
    <message>
        <source>Domain</source>
        <translation>公共域</translation>
    </message>
    <message>
        <source>Whatever its scripts need</source>
        <translation>由脚本决定</translation>
    </message>
    <message>
        <source>Set Start</source>
        <translation>设置起始状态</translation>
    </message>
    <message>
        <source>Starts in</source>
        <translation>起始状态</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>起始</translation>
    </message>
    <message>
        <source>The machine starts in this state.</source>
        <translation>状态机从这个状态开始。</translation>
    </message>
    <message>
        <source>Final</source>
        <translation>最终</translation>
    </message>
    <message>
        <source>Nothing leaves it, and the machine stops once it has finished.</source>
        <translation>不能从它转移出去；它完成后状态机就停止。</translation>
    </message>
    <message>
        <source>Set Sub-Machine</source>
        <translation>设置子状态机</translation>
    </message>
    <message>
        <source>Open the sub-machine</source>
        <translation>打开子状态机</translation>
    </message>
    <message>
        <source>Sub-machine</source>
        <translation>子状态机</translation>
    </message>
    <message>
        <source>None</source>
        <translation>无</translation>
    </message>
    <message>
        <source>Set Checking</source>
        <translation>设置检查时机</translation>
    </message>
    <message>
        <source>When this state’s own transitions may be taken.</source>
        <translation>这个状态自己的转移在什么时候可以发生。</translation>
    </message>
    <message>
        <source>Leaves</source>
        <translation>离开时机</translation>
    </message>
    <message>
        <source>At any tick</source>
        <translation>任何一次更新</translation>
    </message>
    <message>
        <source>Once it has finished</source>
        <translation>完成之后</translation>
    </message>
    <message>
        <source>On CheckTransitions()</source>
        <translation>调用 CheckTransitions() 时</translation>
    </message>
    <message>
        <source>Set Target</source>
        <translation>设置目标</translation>
    </message>
    <message>
        <source>To</source>
        <translation>目标</translation>
    </message>
    <message>
        <source>Nowhere: only takes the event</source>
        <translation>不转移，只处理事件</translation>
    </message>
    <message>
        <source>Set Event</source>
        <translation>设置事件</translation>
    </message>
    <message>
        <source>Rename this event everywhere</source>
        <translation>在所有地方重命名这个事件</translation>
    </message>
    <message>
        <source>On event</source>
        <translation>事件</translation>
    </message>
    <message>
        <source>Set Mode</source>
        <translation>设置模式</translation>
    </message>
    <message>
        <source>Mode</source>
        <translation>模式</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>普通</translation>
    </message>
    <message>
        <source>Stacked: comes back afterwards</source>
        <translation>压栈：之后会返回</translation>
    </message>
    <message>
        <source>Clean: empties the stack</source>
        <translation>清栈：清空状态栈</translation>
    </message>
    <message>
        <source>Even if its target is current</source>
        <translation>目标已是当前状态时也触发</translation>
    </message>
</context>
<context>
    <name>cantrip::RecordedMachinePage</name>
    <message>
        <source>This is the machine as it ran, and cannot be edited. It has changed since.</source>
        <translation>这是运行时的状态机，不能编辑。它后来被修改过。</translation>
    </message>
    <message>
        <source>Edit Today’s</source>
        <translation>编辑现在的版本</translation>
    </message>
    <message>
        <source>This is the machine as it ran, and cannot be edited. The project does not have it.</source>
        <translation>这是运行时的状态机，不能编辑。项目里没有它。</translation>
    </message>
</context>
<context>
    <name>cantrip::RecordedPage</name>
    <message>
        <source>This is the script as it ran, and cannot be edited. It has changed since.</source>
        <translation>这是脚本运行时的版本，不能编辑。此后它已被修改。</translation>
    </message>
    <message>
        <source>Edit Today’s</source>
        <translation>编辑现在的版本</translation>
    </message>
    <message>
        <source>This is the script as it ran, and cannot be edited. The project does not have it.</source>
        <translation>这是脚本运行时的版本，不能编辑。项目中没有这个脚本。</translation>
    </message>
</context>
<context>
    <name>cantrip::RecoveryPrompts</name>
    <message>
        <source>Unsaved edits would not survive a crash: %1</source>
        <translation>如果程序崩溃，未保存的修改将无法恢复：%1</translation>
    </message>
    <message>
        <source>Restore your unsaved edits?</source>
        <translation>要恢复未保存的修改吗？</translation>
    </message>
    <message>
        <source>Cantrip stopped before these were saved. Restoring opens them as you left them, and changes no file until you save.</source>
        <translation>Cantrip 意外退出时，这些修改还没有保存。恢复后会按当时的样子打开；在你保存之前，不会改动任何文件。</translation>
    </message>
    <message>
        <source>Files with unsaved edits</source>
        <translation>有未保存修改的文件</translation>
    </message>
    <message>
        <source>Last saved</source>
        <translation>上次保存的内容</translation>
    </message>
    <message>
        <source>Your edits</source>
        <translation>你的修改</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>恢复</translation>
    </message>
    <message>
        <source>Ask Next Time</source>
        <translation>下次再问</translation>
    </message>
    <message>
        <source>Discard All</source>
        <translation>全部放弃</translation>
    </message>
    <message>
        <source>Your edits are restored, and not saved yet.</source>
        <translation>你的修改已恢复，尚未保存。</translation>
    </message>
    <message>
        <source>Some edits could not be restored</source>
        <translation>部分修改无法恢复</translation>
    </message>
    <message>
        <source>These cannot be opened as they were. Their edits are kept, and will be offered again:</source>
        <translation>以下文件无法按原样打开。它们的修改仍然保留，下次会再次询问：</translation>
    </message>
    <message>
        <source>A change was interrupted</source>
        <translation>有一项更改曾被中断</translation>
    </message>
</context>
<context>
    <name>cantrip::RefactorCommands</name>
    <message>
        <source>Re&amp;name Everywhere…</source>
        <translation>全部重命名(&amp;N)…</translation>
    </message>
    <message>
        <source>The project could not be changed</source>
        <translation>无法更改项目</translation>
    </message>
    <message>
        <source>New Catalogue</source>
        <translation>目录变更</translation>
    </message>
    <message>
        <source>Undo “%1”</source>
        <translation>撤销“%1”</translation>
    </message>
    <message>
        <source>Undo Project Change</source>
        <translation>撤销项目级更改</translation>
    </message>
    <message>
        <source>Redo “%1”</source>
        <translation>重做“%1”</translation>
    </message>
    <message>
        <source>Redo Project Change</source>
        <translation>重做项目级更改</translation>
    </message>
    <message numerus="yes">
        <source>%1: undone in %n file(s).</source>
        <translation>
            <numerusform>%1：已在 %n 个文件中撤销。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1: done in %n file(s).</source>
        <translation>
            <numerusform>%1：已更改 %n 个文件。</numerusform>
        </translation>
    </message>
    <message>
        <source>Rename %1</source>
        <translation>重命名 %1</translation>
    </message>
    <message>
        <source>Its uses change in every script. The catalogue is the game&apos;s, and stays as it is.</source>
        <translation>所有脚本中的用法都会更改。方法目录属于游戏，不会改动。</translation>
    </message>
    <message>
        <source>It changes wherever it is meant. Comments, and other things of the same name, stay.</source>
        <translation>所有指向它的地方都会更改。注释和其他同名的内容保持不变。</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>重命名</translation>
    </message>
    <message>
        <source>New name</source>
        <translation>新名称</translation>
    </message>
    <message>
        <source>Replace %1</source>
        <translation>替换 %1</translation>
    </message>
    <message>
        <source>Replace All</source>
        <translation>全部替换</translation>
    </message>
    <message>
        <source>Value for %1</source>
        <translation>%1 的值</translation>
    </message>
    <message>
        <source>Update the calls of %1</source>
        <translation>更新 %1 的调用</translation>
    </message>
    <message>
        <source>It now takes (%1). Calls that have been edited since are left alone.</source>
        <translation>它现在的参数是 (%1)。此后已经改过的调用不会再动。</translation>
    </message>
    <message>
        <source>Update</source>
        <translation>更新</translation>
    </message>
    <message>
        <source>Plain text, in comments and strings too. Untick any place that should stay as it is.</source>
        <translation>按纯文本替换，包括注释和字符串。不想替换的位置，请取消勾选。</translation>
    </message>
    <message>
        <source>Writing file %L1 of %L2…</source>
        <translation>正在写入第 %L1 个文件，共 %L2 个…</translation>
    </message>
</context>
<context>
    <name>cantrip::ReplayCommands</name>
    <message>
        <source>&amp;Debug Run</source>
        <translation>调试运行(&amp;D)</translation>
    </message>
    <message>
        <source>Replays this script in the situation that was last recorded.</source>
        <translation>在最近一次录下的情形中回放这个脚本。</translation>
    </message>
    <message>
        <source>Debug Run with Other &amp;Values…</source>
        <translation>修改参数后调试运行(&amp;V)…</translation>
    </message>
    <message>
        <source>Replay After Every &amp;Edit</source>
        <translation>每次编辑后自动回放(&amp;E)</translation>
    </message>
    <message>
        <source>Open a script to debug it.</source>
        <translation>请先打开要调试的脚本。</translation>
    </message>
    <message>
        <source>The project does not have this script, so there is no new text to replay.</source>
        <translation>项目中没有这个脚本，所以没有可供回放的新版本。</translation>
    </message>
    <message>
        <source>To debug a module, open a script that calls it.</source>
        <translation>要调试模块，请打开一个调用它的脚本。</translation>
    </message>
    <message>
        <source>Nothing can run until the project’s files can be read. Problems says why.</source>
        <translation>项目的文件无法读取，暂时不能运行。原因见“问题”。</translation>
    </message>
    <message>
        <source>Debug Run needs a recorded run. Press F5, or record one in the game.</source>
        <translation>调试运行需要一次录下的运行。请按 F5，或在游戏中录制。</translation>
    </message>
    <message>
        <source>%1 cannot be replayed: it, or a file that it needs, cannot be read.</source>
        <translation>无法回放 %1：它或它需要的文件无法读取。</translation>
    </message>
</context>
<context>
    <name>cantrip::RowPainter</name>
    <message>
        <source>Choose…</source>
        <translation>选择…</translation>
    </message>
    <message>
        <source>Wrap in…</source>
        <translation>包入…</translation>
    </message>
    <message>
        <source>Unwrap</source>
        <translation>去掉外层</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>移除</translation>
    </message>
    <message>
        <source>optional</source>
        <translation>可选</translation>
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
    <message>
        <source>This machine is not in the project</source>
        <translation>这个状态机不在项目中</translation>
    </message>
    <message>
        <source>Save it in the project’s folder, and run it there.</source>
        <translation>请把它保存到项目文件夹，再从那里运行。</translation>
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
    <message>
        <source>Debug %1</source>
        <translation>调试 %1</translation>
    </message>
    <message>
        <source>These are the recorded common parameters. Change any of them to see what would have happened.</source>
        <translation>这些是录下的公共域参数。修改任意一项，即可看到结果会有什么不同。</translation>
    </message>
    <message>
        <source>Debug Run</source>
        <translation>调试运行</translation>
    </message>
    <message>
        <source>The game gives the machine these before it starts. Choose their values for this run.</source>
        <translation>游戏会在状态机启动前给它这些值。请为这次运行选择它们的值。</translation>
    </message>
</context>
<context>
    <name>cantrip::RunsModel</name>
    <message>
        <source>Failed</source>
        <translation>失败</translation>
    </message>
    <message>
        <source>Cancelled</source>
        <translation>已取消</translation>
    </message>
    <message>
        <source>Gap</source>
        <translation>有缺口</translation>
    </message>
    <message>
        <source>Unfinished</source>
        <translation>未结束</translation>
    </message>
    <message>
        <source>Finished</source>
        <translation>运行完成</translation>
    </message>
    <message>
        <source>Run in the studio</source>
        <translation>编辑器中的运行</translation>
    </message>
    <message>
        <source>test</source>
        <translation>测试</translation>
    </message>
    <message numerus="yes">
        <source>%n run(s)</source>
        <translation>
            <numerusform>%n 次运行</numerusform>
        </translation>
    </message>
    <message>
        <source>The last %L1 are listed, and the failures.</source>
        <translation>只列出最近 %L1 次和失败的运行。</translation>
    </message>
    <message>
        <source>Continues</source>
        <translation>有后续</translation>
    </message>
    <message>
        <source>checkpoint</source>
        <translation>检查点</translation>
    </message>
    <message>
        <source>It starts from a checkpoint, and began at %1.</source>
        <translation>它从检查点开始，最初始于 %1。</translation>
    </message>
    <message>
        <source>Its runs arrive as they happen.</source>
        <translation>它的运行记录会实时送达。</translation>
    </message>
    <message>
        <source>This game has left.</source>
        <translation>这个游戏已断开。</translation>
    </message>
</context>
<context>
    <name>cantrip::RunsPanel</name>
    <message>
        <source>Filter by script or outcome</source>
        <translation>按脚本或结果筛选</translation>
    </message>
    <message>
        <source>Runs</source>
        <translation>运行记录</translation>
    </message>
    <message>
        <source>No run matches. Try a script’s name, or “failed”.</source>
        <translation>没有匹配的运行。可以试试脚本名或“失败”。</translation>
    </message>
    <message>
        <source>Press F5 to run a script, or put a game’s .run.jsonl recording in the project. Every run is listed here.</source>
        <translation>按 F5 运行脚本，或把游戏的 .run.jsonl 录像放进项目。每次运行都会列在这里。</translation>
    </message>
</context>
<context>
    <name>cantrip::SceneCanvas</name>
    <message>
        <source>Scene</source>
        <translation>场景</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>添加</translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation>创建副本</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>删除</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>移动</translation>
    </message>
    <message>
        <source>This scene is empty. Right-click to add an object.</source>
        <translation>场景是空的。右键点击可以添加对象。</translation>
    </message>
</context>
<context>
    <name>cantrip::SceneCommands</name>
    <message>
        <source>Object</source>
        <translation>对象</translation>
    </message>
    <message>
        <source>Add a Box</source>
        <translation>添加方块</translation>
    </message>
    <message>
        <source>box</source>
        <translation>方块</translation>
    </message>
    <message>
        <source>Add a Sphere</source>
        <translation>添加球体</translation>
    </message>
    <message>
        <source>ball</source>
        <translation>球</translation>
    </message>
    <message>
        <source>Add a Cylinder</source>
        <translation>添加圆柱</translation>
    </message>
    <message>
        <source>pillar</source>
        <translation>圆柱</translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation>创建副本</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>删除</translation>
    </message>
    <message>
        <source>Select All Objects</source>
        <translation>选中全部对象</translation>
    </message>
    <message>
        <source>Give It a New Script…</source>
        <translation>为它新建脚本…</translation>
    </message>
    <message>
        <source>See from the Top</source>
        <translation>俯视</translation>
    </message>
    <message>
        <source>Top</source>
        <translation>俯视</translation>
    </message>
    <message>
        <source>See from the Side</source>
        <translation>侧视</translation>
    </message>
    <message>
        <source>Side</source>
        <translation>侧视</translation>
    </message>
    <message>
        <source>Fit in View</source>
        <translation>显示全部</translation>
    </message>
    <message>
        <source>Snap</source>
        <translation>吸附</translation>
    </message>
    <message>
        <source>More Room</source>
        <translation>扩大画布</translation>
    </message>
    <message>
        <source>Show as Text</source>
        <translation>显示为文本</translation>
    </message>
    <message>
        <source>Modules</source>
        <translation>模块</translation>
    </message>
    <message>
        <source>Switch modules on and off</source>
        <translation>启用或停用模块</translation>
    </message>
    <message>
        <source>That did not work</source>
        <translation>操作没有成功</translation>
    </message>
    <message>
        <source>The scene starts again, with the modules as they are now.</source>
        <translation>场景已按现在的模块重新开始。</translation>
    </message>
    <message>
        <source>This project has no modules</source>
        <translation>这个项目没有模块</translation>
    </message>
    <message>
        <source>New object script</source>
        <translation>新建对象脚本</translation>
    </message>
    <message>
        <source>It goes beside the scene.</source>
        <translation>它会放在场景所在的文件夹里。</translation>
    </message>
    <message>
        <source>Create</source>
        <translation>创建</translation>
    </message>
</context>
<context>
    <name>cantrip::ScenePage</name>
    <message>
        <source>Speed</source>
        <translation>速度</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 秒</translation>
    </message>
    <message>
        <source>Submitting…</source>
        <translation>正在提交…</translation>
    </message>
    <message>
        <source>Paused at %1</source>
        <translation>暂停于 %1</translation>
    </message>
    <message>
        <source>This cannot be shown as a picture. Line %1, column %2: %3</source>
        <translation>无法显示为画面。第 %1 行第 %2 列：%3</translation>
    </message>
    <message>
        <source>Go There</source>
        <translation>转到该处</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>确定</translation>
    </message>
</context>
<context>
    <name>cantrip::ScenePlayer</name>
    <message>
        <source>Submit</source>
        <translation>提交</translation>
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
    <name>cantrip::ScriptMarks</name>
    <message>
        <source>%1 is true</source>
        <translation>%1 为真</translation>
    </message>
    <message>
        <source>%1 is false</source>
        <translation>%1 为假</translation>
    </message>
    <message>
        <source>%1 (may be stale)</source>
        <translation>%1（可能已过时）</translation>
    </message>
</context>
<context>
    <name>cantrip::ScriptPane</name>
    <message>
        <source>New Script…</source>
        <translation>新建脚本…</translation>
    </message>
    <message>
        <source>Added by Write in this play, and never saved:</source>
        <translation>本次播放中由“写入”添加的内容，不会保存：</translation>
    </message>
    <message>
        <source>This object has no script.</source>
        <translation>这个对象没有脚本。</translation>
    </message>
    <message>
        <source>Problems says why.</source>
        <translation>原因见“问题”。</translation>
    </message>
    <message>
        <source>%1, line %2: %3</source>
        <translation>%1 第 %2 行：%3</translation>
    </message>
    <message>
        <source>Submitted.</source>
        <translation>已提交。</translation>
    </message>
    <message>
        <source>Submitted, and the scene has changed.</source>
        <translation>已提交，场景已修改。</translation>
    </message>
    <message>
        <source>Nothing has changed since it was submitted.</source>
        <translation>上次提交之后没有改动。</translation>
    </message>
    <message>
        <source>There is nothing to run now. Once and Loop run when the scene plays.</source>
        <translation>没有要立即执行的内容。“初始执行”和“始终执行”在场景播放时运行。</translation>
    </message>
    <message>
        <source>Not submitted.</source>
        <translation>没有提交。</translation>
    </message>
    <message>
        <source>It failed, so nothing was changed.</source>
        <translation>执行失败，没有做任何修改。</translation>
    </message>
    <message>
        <source>It was still running after %1 seconds, so nothing was changed. Play the scene and submit it there.</source>
        <translation>%1 秒后仍未结束，所以没有做任何修改。请在播放场景时提交。</translation>
    </message>
    <message>
        <source>The scene was edited meanwhile. Submit it again.</source>
        <translation>场景在此期间被修改了。请重新提交。</translation>
    </message>
    <message>
        <source>Its Loop failed and is suspended. Output says why. Fix it and submit it again.</source>
        <translation>它的“始终执行”出错，已被挂起。原因见“输出”。请修正后重新提交。</translation>
    </message>
    <message>
        <source>Type a line such as “up 2” and submit it. What follows “Once:” or “Loop:” stays, and runs when the scene plays.</source>
        <translation>输入一行（例如“上 2”）然后提交。写在“初始执行:”或“始终执行:”之后的内容会保留，在场景播放时运行。</translation>
    </message>
    <message>
        <source>It ran, and the scene is as it was. An override may have stopped it, and forces and Write work only while it plays.</source>
        <translation>已执行，但场景没有变化。可能是被重写函数拦下了；另外，施力和写入只在播放时起作用。</translation>
    </message>
</context>
<context>
    <name>cantrip::ScriptSections</name>
    <message>
        <source>On start</source>
        <translation>启动时</translation>
    </message>
    <message>
        <source>before the first state</source>
        <translation>在第一个状态之前</translation>
    </message>
    <message>
        <source>On stop</source>
        <translation>停止时</translation>
    </message>
    <message>
        <source>after the last state</source>
        <translation>在最后一个状态之后</translation>
    </message>
    <message>
        <source>Enter</source>
        <translation>进入</translation>
    </message>
    <message>
        <source>once, on the way in</source>
        <translation>进入时运行一次</translation>
    </message>
    <message>
        <source>Update</source>
        <translation>更新</translation>
    </message>
    <message>
        <source>every tick</source>
        <translation>每次更新都运行</translation>
    </message>
    <message>
        <source>Exit</source>
        <translation>退出</translation>
    </message>
    <message>
        <source>on the way out</source>
        <translation>离开时运行</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>恢复</translation>
    </message>
    <message>
        <source>When</source>
        <translation>条件</translation>
    </message>
    <message>
        <source>a condition that must be true</source>
        <translation>必须为真</translation>
    </message>
    <message>
        <source>Do</source>
        <translation>动作</translation>
    </message>
    <message>
        <source>as the transition is taken</source>
        <translation>转移时运行</translation>
    </message>
    <message>
        <source>Run</source>
        <comment>a script&apos;s title</comment>
        <translation>运行</translation>
    </message>
    <message>
        <source>beside the states</source>
        <translation>与各状态同时运行</translation>
    </message>
    <message>
        <source>replaces Enter after loading</source>
        <translation>读档后代替“进入”</translation>
    </message>
</context>
<context>
    <name>cantrip::SheetFinder</name>
    <message>
        <source>Filter rows</source>
        <translation>筛选行</translation>
    </message>
    <message>
        <source>Only rows with problems</source>
        <translation>只看有问题的行</translation>
    </message>
    <message>
        <source>Find in sheet</source>
        <translation>在工作表中查找</translation>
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
        <source>%L1 of %L2 rows</source>
        <translation>%L1 / %L2 行</translation>
    </message>
</context>
<context>
    <name>cantrip::SheetGrid</name>
    <message>
        <source>A formula&apos;s value. Change the formula in Excel.</source>
        <translation>这是公式的值。请在 Excel 里修改公式。</translation>
    </message>
    <message>
        <source>Not saved yet. It was empty.</source>
        <translation>尚未保存。原来为空。</translation>
    </message>
    <message>
        <source>Not saved yet. It was: %1</source>
        <translation>尚未保存。原来是：%1</translation>
    </message>
    <message>
        <source>Empty, so the column&apos;s default runs: %1</source>
        <translation>此格为空，运行本列的默认脚本：%1</translation>
    </message>
</context>
<context>
    <name>cantrip::SheetView</name>
    <message>
        <source>Sheet</source>
        <translation>工作表</translation>
    </message>
    <message>
        <source>Add a row at the end</source>
        <translation>在末尾添加一行</translation>
    </message>
    <message>
        <source>Duplicate the selected rows at the end</source>
        <translation>把选中的行复制到末尾</translation>
    </message>
    <message>
        <source>Edit Cell</source>
        <translation>编辑单元格</translation>
    </message>
    <message>
        <source>Cut</source>
        <translation>剪切</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>复制</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>粘贴</translation>
    </message>
    <message>
        <source>Clear Cells</source>
        <translation>清除单元格</translation>
    </message>
    <message>
        <source>Add Row</source>
        <translation>添加行</translation>
    </message>
    <message>
        <source>Duplicate Rows</source>
        <translation>复制行到末尾</translation>
    </message>
</context>
<context>
    <name>cantrip::SimulationBar</name>
    <message>
        <source>Speed</source>
        <translation>速度</translation>
    </message>
</context>
<context>
    <name>cantrip::SimulationCommands</name>
    <message>
        <source>&amp;Play or Pause</source>
        <translation>播放或暂停(&amp;P)</translation>
    </message>
    <message>
        <source>One Tick &amp;On</source>
        <translation>前进一帧(&amp;O)</translation>
    </message>
    <message>
        <source>One Tick Ba&amp;ck</source>
        <translation>后退一帧(&amp;C)</translation>
    </message>
    <message>
        <source>Restart the Si&amp;mulation</source>
        <translation>重新开始模拟(&amp;M)</translation>
    </message>
    <message>
        <source>Close the Run</source>
        <translation>关闭这次运行</translation>
    </message>
    <message>
        <source>Send an &amp;Event…</source>
        <translation>发送事件(&amp;E)…</translation>
    </message>
    <message>
        <source>Send</source>
        <translation>发送</translation>
    </message>
    <message>
        <source>Sends the machine an event, as the game would.</source>
        <translation>像游戏那样给状态机发送事件。</translation>
    </message>
    <message>
        <source>Sa&amp;ve the Game</source>
        <translation>存档(&amp;V)</translation>
    </message>
    <message>
        <source>Save Game</source>
        <translation>存档</translation>
    </message>
    <message>
        <source>Saves the running machine as a game would, for Load to try.</source>
        <translation>像游戏那样保存运行中的状态机，之后可以读档试验。</translation>
    </message>
    <message>
        <source>&amp;Load the Game</source>
        <translation>读档(&amp;L)</translation>
    </message>
    <message>
        <source>Load</source>
        <translation>读档</translation>
    </message>
    <message>
        <source>Saved the game at %1.</source>
        <translation>已在 %1 存档。</translation>
    </message>
    <message>
        <source>The simulation waits until the machine can run again. Problems says why.</source>
        <translation>状态机目前无法运行，模拟保持暂停。原因见“问题”。</translation>
    </message>
    <message>
        <source>Loads the game that was saved at %1 into today’s machine.</source>
        <translation>把 %1 的存档读入现在的状态机。</translation>
    </message>
    <message>
        <source>Save the game first.</source>
        <translation>请先存档。</translation>
    </message>
    <message>
        <source>The simulation has ended, so %1 was not sent.</source>
        <translation>模拟已经结束，%1 没有发送。</translation>
    </message>
    <message>
        <source>Sent %1.</source>
        <translation>已发送 %1。</translation>
    </message>
    <message>
        <source>Sent %1. The machine handles it in its next tick (F4).</source>
        <translation>已发送 %1。状态机会在下一帧处理它（F4）。</translation>
    </message>
</context>
<context>
    <name>cantrip::SimulationPanel</name>
    <message>
        <source>Transitions</source>
        <translation>转移</translation>
    </message>
    <message>
        <source>Transitions in this tick</source>
        <translation>这一帧的转移</translation>
    </message>
    <message>
        <source>not tested</source>
        <translation>未检查</translation>
    </message>
    <message>
        <source>Press F5 on a machine to simulate it. Its variables appear here, and why each transition does or does not fire.</source>
        <translation>在状态机上按 F5 开始模拟。这里会显示它的变量，以及每个转移触发或未触发的原因。</translation>
    </message>
    <message>
        <source>No transition could fire in this tick.</source>
        <translation>这一帧没有可触发的转移。</translation>
    </message>
</context>
<context>
    <name>cantrip::SlotPicker</name>
    <message>
        <source>Search by name or pinyin</source>
        <translation>按名称或拼音搜索</translation>
    </message>
    <message>
        <source>What fits</source>
        <translation>可用的内容</translation>
    </message>
    <message>
        <source>Nothing of that name fits here.</source>
        <translation>没有适合此处的同名内容。</translation>
    </message>
    <message>
        <source>Only what fits here is listed.</source>
        <translation>只列出适合此处的内容。</translation>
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
    <message>
        <source>Recorded until %1</source>
        <translation>录制到 %1</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>已暂停</translation>
    </message>
</context>
<context>
    <name>cantrip::StepCommands</name>
    <message>
        <source>&amp;Continue</source>
        <translation>继续(&amp;C)</translation>
    </message>
    <message>
        <source>Continue Backwards</source>
        <translation>反向继续</translation>
    </message>
    <message>
        <source>Step &amp;Over</source>
        <translation>单步跳过(&amp;O)</translation>
    </message>
    <message>
        <source>Step Back Over</source>
        <translation>反向单步跳过</translation>
    </message>
    <message>
        <source>Step &amp;Into</source>
        <translation>单步进入(&amp;I)</translation>
    </message>
    <message>
        <source>Step Back Into</source>
        <translation>反向单步进入</translation>
    </message>
    <message>
        <source>Step O&amp;ut</source>
        <translation>单步跳出(&amp;U)</translation>
    </message>
    <message>
        <source>Step Back Out</source>
        <translation>反向单步跳出</translation>
    </message>
    <message>
        <source>Run to Cu&amp;rsor</source>
        <translation>运行到光标处(&amp;R)</translation>
    </message>
    <message>
        <source>Run Back to Cursor</source>
        <translation>反向运行到光标处</translation>
    </message>
    <message>
        <source>The run does not reach the cursor after this point.</source>
        <translation>在这之后，运行没有到达光标处。</translation>
    </message>
    <message>
        <source>The run did not reach the cursor before this point.</source>
        <translation>在这之前，运行没有到达光标处。</translation>
    </message>
</context>
<context>
    <name>cantrip::StructureCommands</name>
    <message>
        <source>Format &amp;Script</source>
        <translation>格式化脚本(&amp;S)</translation>
    </message>
    <message>
        <source>Struct&amp;ure</source>
        <translation>结构(&amp;U)</translation>
    </message>
    <message>
        <source>Formatted.</source>
        <translation>已格式化。</translation>
    </message>
    <message>
        <source>Already formatted.</source>
        <translation>格式已经规范。</translation>
    </message>
    <message>
        <source>%1 is not formatted. Line %2: %3</source>
        <translation>%1 未格式化。第 %2 行：%3</translation>
    </message>
</context>
<context>
    <name>cantrip::StructurePanel</name>
    <message>
        <source>Wrap %1 in…</source>
        <translation>把 %1 包入…</translation>
    </message>
</context>
<context>
    <name>cantrip::StructureView</name>
    <message>
        <source>Structure</source>
        <translation>结构</translation>
    </message>
    <message>
        <source>Put the cursor in a script to see its structure.</source>
        <translation>把光标放进脚本，即可查看它的结构。</translation>
    </message>
</context>
<context>
    <name>cantrip::TableCommands</name>
    <message>
        <source>Add Ta&amp;ble…</source>
        <translation>添加表格(&amp;B)…</translation>
    </message>
    <message>
        <source>Table &amp;Settings…</source>
        <translation>表格设置(&amp;S)…</translation>
    </message>
    <message>
        <source>&amp;Add a Row</source>
        <translation>添加一行(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Duplicate Rows</source>
        <translation>复制所选行到末尾(&amp;D)</translation>
    </message>
    <message>
        <source>More Room for the Table</source>
        <translation>扩大表格</translation>
    </message>
    <message>
        <source>%1 is no longer in the table.</source>
        <translation>表格中已经没有 %1 了。</translation>
    </message>
    <message>
        <source>Add Table</source>
        <translation>添加表格</translation>
    </message>
    <message>
        <source>Tables (*.xlsx *.xlsm *.csv *.tsv *.txt)</source>
        <translation>表格 (*.xlsx *.xlsm *.csv *.tsv *.txt)</translation>
    </message>
    <message>
        <source>%1 is outside the project’s folder</source>
        <translation>%1 不在项目文件夹中</translation>
    </message>
    <message>
        <source>Leave it there if it is the file that your team and the game use. A copy goes its own way from now on.</source>
        <translation>如果团队和游戏用的就是这个文件，请让它留在原处。副本今后不会与原文件同步。</translation>
    </message>
    <message>
        <source>Use It Where It Is</source>
        <translation>在原处使用</translation>
    </message>
    <message>
        <source>Copy It In</source>
        <translation>复制到项目中</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>The table’s settings were not saved</source>
        <translation>表格设置未能保存</translation>
    </message>
    <message>
        <source>%1 cannot be added</source>
        <translation>无法添加 %1</translation>
    </message>
</context>
<context>
    <name>cantrip::TableDocument</name>
    <message>
        <source>Edit Script</source>
        <translation>编辑脚本</translation>
    </message>
    <message>
        <source>Take Theirs</source>
        <translation>采用对方的</translation>
    </message>
    <message>
        <source>Keep Mine</source>
        <translation>保留我的</translation>
    </message>
    <message>
        <source>Restore Edits</source>
        <translation>恢复编辑</translation>
    </message>
</context>
<context>
    <name>cantrip::TablePage</name>
    <message>
        <source>Sheets</source>
        <translation>工作表</translation>
    </message>
    <message>
        <source>Reading the table…</source>
        <translation>正在读取表格…</translation>
    </message>
    <message>
        <source>Edit Cell</source>
        <translation>编辑单元格</translation>
    </message>
</context>
<context>
    <name>cantrip::TablePlanForm</name>
    <message>
        <source>Preview</source>
        <translation>预览</translation>
    </message>
    <message>
        <source>Table name</source>
        <translation>表名</translation>
    </message>
    <message>
        <source>Names in row</source>
        <translation>列名所在行</translation>
    </message>
    <message>
        <source>Data from row</source>
        <translation>数据起始行</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>主键</translation>
    </message>
    <message>
        <source>Tells the rows apart. Tick several columns if it takes more than one.</source>
        <translation>用来区分各行。如果一列不够，可以勾选多列。</translation>
    </message>
    <message>
        <source>Holds scripts</source>
        <translation>脚本列</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>自动</translation>
    </message>
    <message>
        <source>Any or none</source>
        <translation>不限</translation>
    </message>
    <message>
        <source>Condition (bool)</source>
        <translation>条件（bool）</translation>
    </message>
    <message>
        <source>The script for empty cells</source>
        <translation>空单元格使用的脚本</translation>
    </message>
    <message>
        <source>Click a column to set it up.</source>
        <translation>点击一列即可设置。</translation>
    </message>
    <message>
        <source>Domain</source>
        <translation>公共域</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>结果</translation>
    </message>
    <message>
        <source>Default</source>
        <translation>默认脚本</translation>
    </message>
    <message>
        <source>Names</source>
        <translation>列名</translation>
    </message>
    <message>
        <source>Data</source>
        <translation>数据</translation>
    </message>
    <message>
        <source>The project names script columns that are not found here: %1</source>
        <translation>项目里的这些脚本列在此处找不到：%1</translation>
    </message>
    <message>
        <source>Forget Them</source>
        <translation>移除这些列</translation>
    </message>
    <message>
        <source>condition</source>
        <translation>条件</translation>
    </message>
    <message>
        <source>Key: %1.  Scripts: %2.</source>
        <translation>主键：%1。脚本：%2。</translation>
    </message>
    <message>
        <source>none</source>
        <translation>无</translation>
    </message>
    <message>
        <source>Column %1</source>
        <translation>%1 列</translation>
    </message>
</context>
<context>
    <name>cantrip::TestCommands</name>
    <message>
        <source>Kept as %1</source>
        <translation>已保存为 %1</translation>
    </message>
    <message>
        <source>The run was not kept</source>
        <translation>这次运行未能保存为测试</translation>
    </message>
    <message>
        <source>The difference was not accepted</source>
        <translation>差异未被接受</translation>
    </message>
    <message>
        <source>&amp;Keep as Test</source>
        <translation>保存为测试(&amp;K)</translation>
    </message>
    <message>
        <source>Run &amp;Tests</source>
        <translation>运行测试(&amp;T)</translation>
    </message>
    <message>
        <source>De&amp;bug Test</source>
        <translation>调试测试(&amp;B)</translation>
    </message>
    <message>
        <source>Acce&amp;pt Difference</source>
        <translation>接受差异(&amp;P)</translation>
    </message>
    <message>
        <source>Makes what the script does now the selected test’s new expectation.</source>
        <translation>把脚本现在的行为作为所选测试的新预期。</translation>
    </message>
    <message>
        <source>Shade &amp;Untested Calls</source>
        <translation>标出未测试的调用(&amp;U)</translation>
    </message>
</context>
<context>
    <name>cantrip::TestsPanel</name>
    <message>
        <source>Tests</source>
        <translation>测试</translation>
    </message>
    <message>
        <source>Replaying the tests… %L1 of %L2</source>
        <translation>正在回放测试… %L1 / %L2</translation>
    </message>
    <message>
        <source>There are no tests yet. When a run does the right thing, choose Keep as Test in Call Trace.</source>
        <translation>还没有测试。当一次运行的结果正确时，在“调用跟踪”中选择“保存为测试”。</translation>
    </message>
    <message>
        <source>Run Tests replays every kept run against today’s scripts, and shows what changed.</source>
        <translation>“运行测试”会用现在的脚本回放每次保存的运行，并显示变化。</translation>
    </message>
    <message>
        <source>Replaying the tests…</source>
        <translation>正在回放测试…</translation>
    </message>
    <message>
        <source>Scripts have changed since these results. Run the tests again.</source>
        <translation>得到这些结果之后脚本又有修改。请重新运行测试。</translation>
    </message>
    <message numerus="yes">
        <source>%n test(s) passed</source>
        <translation>
            <numerusform>%n 个测试全部通过</numerusform>
        </translation>
    </message>
    <message>
        <source>%L1 of %L2 did not pass</source>
        <translation>%L2 个测试中有 %L1 个未通过</translation>
    </message>
</context>
<context>
    <name>cantrip::TimelineView</name>
    <message>
        <source>All at %1</source>
        <translation>全部发生在 %1</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 秒</translation>
    </message>
    <message>
        <source>Branch  %1</source>
        <translation>分支  %1</translation>
    </message>
    <message>
        <source>Later  %1</source>
        <translation>稍后执行  %1</translation>
    </message>
    <message>
        <source>The script never waits. These are its steps.</source>
        <translation>脚本没有等待，这里显示的是它的各个步骤。</translation>
    </message>
    <message>
        <source>Gap</source>
        <translation>有缺口</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>时间轴</translation>
    </message>
    <message>
        <source>Drag to move through the run. Ctrl+wheel zooms, and a double click shows it all.</source>
        <translation>拖动可在运行中前后移动。Ctrl+滚轮缩放，双击显示全部。</translation>
    </message>
    <message>
        <source>States</source>
        <translation>状态</translation>
    </message>
    <message>
        <source>States of sub-machines</source>
        <translation>子状态机的状态</translation>
    </message>
    <message>
        <source>Scripts</source>
        <translation>脚本</translation>
    </message>
    <message>
        <source>No time has passed yet. These are its steps.</source>
        <translation>时间尚未流逝。这些是它的各个步骤。</translation>
    </message>
    <message>
        <source>Checkpoint</source>
        <translation>检查点</translation>
    </message>
</context>
<context>
    <name>cantrip::TraceModel</name>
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
    <message>
        <source>run by the game</source>
        <translation>由游戏执行</translation>
    </message>
    <message>
        <source>Calls %L1–%L2</source>
        <translation>第 %L1–%L2 次调用</translation>
    </message>
    <message>
        <source>No transition took this event, so it was dropped.</source>
        <translation>没有转移接收这个事件，它被丢弃了。</translation>
    </message>
    <message>
        <source>dropped</source>
        <translation>已丢弃</translation>
    </message>
    <message>
        <source>current</source>
        <translation>当前</translation>
    </message>
    <message>
        <source>%L1 tests and updates</source>
        <translation>%L1 次检查和更新</translation>
    </message>
    <message>
        <source>waiting</source>
        <translation>等待中</translation>
    </message>
</context>
<context>
    <name>cantrip::TracePanel</name>
    <message>
        <source>Call trace</source>
        <translation>调用跟踪</translation>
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
        <source>Search calls</source>
        <translation>搜索调用</translation>
    </message>
    <message>
        <source>Press F5 to run the open script, or choose a recorded run in Runs. Every call that it made appears here.</source>
        <translation>按 F5 运行打开的脚本，或在“运行记录”中选择一次运行。它的每个调用都会显示在这里。</translation>
    </message>
    <message>
        <source>Got It</source>
        <translation>知道了</translation>
    </message>
    <message>
        <source>Searching…</source>
        <translation>正在搜索…</translation>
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
        <source>%L1 of %2</source>
        <translation>%L1 / %2</translation>
    </message>
    <message>
        <source>Pause the simulation (Ctrl+P) to see its states, events and calls, and to go back in time.</source>
        <translation>暂停模拟（Ctrl+P）即可查看它的状态、事件和调用，并回到过去。</translation>
    </message>
</context>
<context>
    <name>cantrip::TypingCommands</name>
    <message>
        <source>&amp;Suggest</source>
        <translation>补全建议(&amp;S)</translation>
    </message>
    <message>
        <source>Show Para&amp;meters</source>
        <translation>显示参数(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Quick Fix…</source>
        <translation>快速修复(&amp;Q)…</translation>
    </message>
    <message>
        <source>Parameter Names at Values</source>
        <translation>在值上显示参数名</translation>
    </message>
    <message>
        <source>There is no quick fix here.</source>
        <translation>这里没有可用的快速修复。</translation>
    </message>
    <message>
        <source>This module has just changed. Ask for the fix again.</source>
        <translation>这个模块刚刚被修改过，请重新执行快速修复。</translation>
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
    <name>cantrip::ValuePad</name>
    <message>
        <source>A whole number</source>
        <translation>整数</translation>
    </message>
    <message>
        <source>A number</source>
        <translation>数字</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>文本</translation>
    </message>
    <message>
        <source>A number or text</source>
        <translation>数字或文本</translation>
    </message>
    <message>
        <source>The variable’s name</source>
        <translation>变量名</translation>
    </message>
    <message>
        <source>Use</source>
        <translation>使用</translation>
    </message>
</context>
<context>
    <name>cantrip::VariablesPanel</name>
    <message>
        <source>Call stack</source>
        <translation>调用栈</translation>
    </message>
    <message>
        <source>Variables</source>
        <translation>变量</translation>
    </message>
    <message>
        <source>Watch an expression</source>
        <translation>监视一个表达式</translation>
    </message>
    <message>
        <source>Step into a run to see which calls are under way.</source>
        <translation>单步进入一次运行，即可看到正在进行的调用。</translation>
    </message>
    <message>
        <source>Click a call in Call Trace, or set a breakpoint and run, to see the variables at that moment.</source>
        <translation>在“调用跟踪”中点击一个调用，或设置断点后运行，即可看到那一刻的变量。</translation>
    </message>
    <message>
        <source>not read yet</source>
        <translation>尚未读取</translation>
    </message>
    <message>
        <source>no value yet</source>
        <translation>还没有值</translation>
    </message>
    <message>
        <source>Watches</source>
        <translation>监视</translation>
    </message>
    <message>
        <source>none here</source>
        <translation>这里没有</translation>
    </message>
    <message>
        <source>Common parameters</source>
        <translation>公共域参数</translation>
    </message>
    <message>
        <source>as last seen</source>
        <translation>最近一次所见的值</translation>
    </message>
    <message>
        <source>Blackboard</source>
        <translation>黑板</translation>
    </message>
</context>
<context>
    <name>cantrip::WatchedMachine</name>
    <message>
        <source>%1 cannot be read. Problems says why.</source>
        <translation>无法读取 %1。原因见“问题”。</translation>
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
    <message>
        <source>A scene to play: a door, a lift, a crate and a guard.</source>
        <translation>可以玩的场景：门、电梯、箱子和守卫。</translation>
    </message>
</context>
</TS>
