// What is tested by running other programs: the example game, the package's script, and the compiler.
using System;
using System.Diagnostics;
using System.IO;
using System.Linq;
using Cantrip;

public class ProgramTests : Suite
{
    static readonly string Built = AppDomain.CurrentDomain.BaseDirectory;
    static readonly string Example = Path.Combine(SourceFolder, "resources", "examples", "csharp-game");

    string Execute(int status, string program, params string[] words)
    {
        var start = new ProcessStartInfo(program, string.Join(" ", words.Select(each => $"\"{each}\"")))
        {
            UseShellExecute = false, RedirectStandardOutput = true, RedirectStandardError = true,
            WorkingDirectory = Folder,
        };
        using (Process process = Process.Start(start))
        {
            var errors = process.StandardError.ReadToEndAsync();
            string output = process.StandardOutput.ReadToEnd() + errors.Result;
            process.WaitForExit();
            Equal(status, process.ExitCode, output);
            return output;
        }
    }

    public void TheExamplesCatalogueIsWhatItsCodeWrites()
    {
        Equal("", Execute(0, "mono", Built + "slime-duel.exe", "catalogue", "catalogue.json"));
        Equal(File.ReadAllText(Path.Combine(Example, "catalogue.json")),
              File.ReadAllText(Path.Combine(Folder, "catalogue.json")));
    }

    public void TheExamplePlaysItsFileCellsAndMachine()
    {
        Equal("The fireball hits for 30\nSlime is angry\nThe fireball hits for 30\nSlime melts\n" +
              "The duel ends: Hero 90, Slime 0\n",
              Execute(0, "mono", Built + "slime-duel.exe", "play", Built + "game.bundle"));
        Contains(Execute(2, "mono", Built + "slime-duel.exe", "play", Path.Combine(Example, "cantrip.json")),
                 "not a bundle");
    }

    public void ABundleSaysWhatItLacksAndWhatDoesNotFitTheGame()
    {
        Bundle bundle = Runtime.LoadBundle(File.ReadAllBytes(Built + "game.bundle"));
        True(bundle.Script("missing.pseudo") == null && bundle.Cell("Skill", 7, "OnCast") == null &&
             bundle.Machine("x") == null);
        True(bundle.Cell("Skill", 101, "OnCast").HasErrors);
        Equal(bundle.Cell("Skill", 101, "OnCast"), bundle.Cell("Skill", new[] { "101" }, "OnCast"));
        True(bundle.CompileAll().Count > 0);
        True(bundle.Script("skills/fireball.pseudo").HasErrors);
        Reported.Clear();
    }

    /// <summary>
    /// As Unity would compile it for IL2CPP, with the link removed, and with nothing but the package's files.
    /// </summary>
    public void ThePackageCompilesAndRunsWithoutMakingGenericTypes()
    {
        string script = Path.Combine(SourceFolder, "packaging", "unity_package.sh");
        Execute(0, script, "Packages", Built + "libcantrip.so");
        Execute(1, script, "Packages", "missing.dll");
        string package = Directory.GetFileSystemEntries(Path.Combine(Folder, "Packages")).Single();
        string[] sources = Directory.GetFiles(Path.Combine(package, "Runtime"), "*.cs", SearchOption.AllDirectories);
        Equal(sources.Length, sources.Select(each => File.ReadAllText(each + ".meta")).Distinct().Count());
        Contains(File.ReadAllText(Path.Combine(package, "package.json")), "\"version\": \"0.");
        File.Copy(Path.Combine(package, "Plugins", "x86_64", "libcantrip.so"), Path.Combine(Folder, "libcantrip.so"));
        File.Copy(Built + "UnityStandIns.dll", Path.Combine(Folder, "UnityStandIns.dll"));

        string[] options =
            { "-langversion:7.2", "-warnaserror", "-define:ENABLE_IL2CPP,CANTRIP_NO_LINK", "-r:UnityStandIns.dll" };
        Execute(0, "mcs", options.Concat(new[] { "-unsafe", "-target:library", "-out:Cantrip.Managed.dll" })
            .Concat(sources).ToArray());
        string player = Path.Combine(SourceFolder, "tests", "core", "bindings", "csharp", "Ahead", "Player.cs");
        string[] compile = options.Concat(new[] { "-r:Cantrip.Managed.dll", "-out:player.exe", player }).ToArray();
        Execute(0, "mcs", compile);
        Equal("1 Fire 2 7 103 boxes\n", Execute(0, "mono", "player.exe"));
        Execute(0, "mcs", compile.Concat(new[] { "-define:GENERATED", "TypedCalls.cs" }).ToArray());
        Equal("1 Fire 2 7 103 allocates nothing\n", Execute(0, "mono", "player.exe"));
        Contains(File.ReadAllText(Path.Combine(Folder, "link.xml")),
                 "<type fullname=\"Game.Rules/Unit\" preserve=\"all\"/>");
    }
}
