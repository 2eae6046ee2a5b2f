// No formatter covers C#, so this holds it to the width of the rest.
using System.IO;
using System.Linq;

public class LayoutTests : Suite
{
    public void NoLineIsOver120Columns()
    {
        string[] files = new[] { "core", "packaging", "resources", "tests" }
            .SelectMany(top => Directory.GetFiles(Path.Combine(SourceFolder, top), "*.cs", SearchOption.AllDirectories))
            .ToArray();
        True(files.Length > 0);
        Equal("", string.Join("\n", files.SelectMany(File.ReadLines).Where(line => line.Length > 120)));
    }
}
