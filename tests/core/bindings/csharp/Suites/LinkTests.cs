// The example game under Mono and the studio's end of the live link, each a real process, and each killed in turn.
#if !CANTRIP_NO_LINK
using System;
using System.Collections.Concurrent;
using System.Collections.Generic;
using System.Diagnostics;
using System.IO;
using System.Linq;
using System.Text.RegularExpressions;
using Cantrip;

public class LinkTests : Suite
{
    static readonly string Built = AppDomain.CurrentDomain.BaseDirectory;

    sealed class Child : IDisposable
    {
        readonly Process process;
        readonly ConcurrentQueue<string> lines = new ConcurrentQueue<string>();

        public Child(string program, params string[] words)
        {
            process = Process.Start(new ProcessStartInfo(program, string.Join(" ", words.Select(each => $"\"{each}\"")))
            {
                UseShellExecute = false, RedirectStandardInput = true, RedirectStandardOutput = true,
                StandardOutputEncoding = System.Text.Encoding.UTF8,
            });
            process.OutputDataReceived += (sender, line) => lines.Enqueue(line.Data ?? "");
            process.BeginOutputReadLine();
        }

        public void Tell(string line) => process.StandardInput.WriteLine(line);

        /// <summary>Waits for a line that is later than the one it last waited for.</summary>
        public void Says(string pattern, Action meanwhile = null)
        {
            var passed = new List<string>();
            for (Stopwatch waited =
                 Stopwatch.StartNew(); waited.Elapsed.TotalSeconds < 30; System.Threading.Thread.Sleep(5))
            {
                meanwhile?.Invoke();
                for (; lines.TryDequeue(out string line); passed.Add(line))
                {
                    if (Regex.IsMatch(line, pattern))
                        return;
                }
            }
            throw new Exception($"It never said {pattern}, but only:\n{string.Join("\n", passed)}");
        }

        public void Dispose()
        {
            if (!process.HasExited)
                process.Kill();
            process.WaitForExit();
        }
    }

    public LinkTests()
    {
        string example = Path.Combine(SourceFolder, "resources", "examples", "csharp-game");
        Process.Start("cp", $"-R \"{example}/.\" \"{Folder}\"").WaitForExit();
    }

    Child StartGame() => new Child("mono", Built + "slime-duel.exe", "play", Built + "game.bundle", "--link", Folder);
    Child StartStudio() => new Child(Built + "studio-end", Folder);

    void SaveDamage(int damage)
    {
        string file = Path.Combine(Folder, "skills", "fireball.pseudo");
        File.WriteAllText(file + ".new", Regex.Replace(File.ReadAllText(file), @"\d+", damage.ToString()));
        File.Replace(file + ".new", file, null);
    }

    public void TheGameUsesAnEditedNumberAndEachSideOutlivesTheOther()
    {
        using (Child game = StartGame())
        {
            game.Says("hits for 30");
            using (Child studio = StartStudio())
            {
                studio.Says(@"attached Slime Duel with \d{4} bytes");
                studio.Says("called SetVar 伤害 30");
                SaveDamage(7);
                game.Says("hits for 7");
                studio.Says("called 发射飞弹 .* 7");
            }
            SaveDamage(8);
            game.Says("The duel ends");
            game.Says("hits for 7");
            using (Child studio = StartStudio())
            {
                game.Says("hits for 8");
                studio.Says("called 发射飞弹 .* 8");
                game.Dispose();
                studio.Says("left Slime Duel");
                using (Child second = StartGame())
                {
                    studio.Says("attached Slime Duel");
                    second.Says("hits for 8");
                }
            }
        }
    }

    public void DebugRunInGameHasTheLastObjectsForAsLongAsTheGameDoes()
    {
        Runtime.AddType(typeof(Unit));
        Runtime.StartLink(Folder);
        File.WriteAllText(Path.Combine(Folder, "greet.pseudo"), "Print(self.name)");
        Script script = Runtime.Load("greet.pseudo", "Print(self.name)");
        Action tick = () => LeavingNoTrace(() => { Runtime.Tick(0); return 0; });
        using (Child studio = StartStudio())
        {
            studio.Says("attached", tick);
            WeakReference weak = LeavingNoTrace(() =>
            {
                var hero = new Unit { Name = "Aria" };
                script.Run(hero);
                Runtime.CollectGarbage();
                studio.Tell("greet.pseudo");
                studio.Says("^reran greet.pseudo", tick);
                GC.KeepAlive(hero);
                return new WeakReference(hero);
            });
            ExpectPrinted("Aria", "Aria");
            True(Runtime.Link.IsAttached);
            Runtime.Options.IsDestroyed = each => each == weak.Target;
            studio.Tell("greet.pseudo");
            studio.Says("could not rerun", tick);
        }
        Runtime.StopLink();
        True(!Runtime.Link.IsAttached);
        GC.KeepAlive(script);
    }
}
#endif
