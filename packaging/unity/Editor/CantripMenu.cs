// The editor's Cantrip menu, and what must happen before scripts are reloaded or a player is built.
using System.Diagnostics;
using System.IO;
using System.Linq;
using System.Reflection;
using UnityEditor;
using UnityEditor.Build;
using UnityEditor.Build.Reporting;
using UnityEngine;
using Debug = UnityEngine.Debug;

namespace Cantrip
{
    [InitializeOnLoad]
    public sealed class CantripMenu : IPreprocessBuildWithReport
    {
        const string StudioSetting = "Cantrip.Studio";

        static CantripMenu()
        {
            UnitySetup.Apply();
            // The library stays loaded, and would call into the code that a reload throws away.
            AssemblyReloadEvents.beforeAssemblyReload += PseudocodeHelper.Shutdown;
        }

        public int callbackOrder => 0;

        public void OnPreprocessBuild(BuildReport report) { WriteBuildFiles(); }

        [MenuItem("Cantrip/Write Catalogue")]
        public static void WriteCatalogue()
        {
            string folder = UnitySetup.ProjectFolder;
            Directory.CreateDirectory(folder);
            string project = Path.Combine(folder, "cantrip.json");
            if (!File.Exists(project))
                File.WriteAllText(project, "{\n  \"format\": 1,\n  \"catalogues\": [\"catalogue.json\"]\n}\n");
            string catalogue = Path.Combine(folder, "catalogue.json");
            PseudocodeHelper.WriteCatalogue(catalogue);
            WriteBuildFiles();
            Debug.Log("Wrote " + catalogue);
        }

        [MenuItem("Cantrip/Open Studio")]
        public static void OpenStudio() { OpenInStudio(UnitySetup.ProjectFolder); }

        public static void OpenInStudio(string path)
        {
            string studio = EditorPrefs.GetString(StudioSetting, "");
            if (!File.Exists(studio))
            {
                studio = EditorUtility.OpenFilePanel("Where is cantrip-studio?", "", "");
                if (string.IsNullOrEmpty(studio))
                    return;
                EditorPrefs.SetString(StudioSetting, studio);
            }
            string quoted = "\"" + path.TrimEnd('\\').Replace("\"", "\\\"") + "\"";
            Process.Start(new ProcessStartInfo(studio, quoted) { UseShellExecute = false })?.Dispose();
        }

        static void WriteBuildFiles()
        {
            string folder = Path.Combine(Application.dataPath, "CantripGenerated");
            Directory.CreateDirectory(folder);
            Runtime runtime = PseudocodeHelper.Runtime;
            bool changed = WriteIfChanged(Path.Combine(folder, "link.xml"), AheadOfTime.LinkXml(runtime, IsInPlayer));
            changed |= WriteIfChanged(Path.Combine(folder, "TypedCalls.cs"),
                                      AheadOfTime.TypedCalls(runtime, IsInPlayer));
            if (changed)
                AssetDatabase.Refresh();
        }

        static bool IsInPlayer(Assembly assembly) => !assembly.GetName().Name.Split('.', '-').Contains("Editor");

        static bool WriteIfChanged(string file, string text)
        {
            if (File.Exists(file) && File.ReadAllText(file) == text)
                return false;
            File.WriteAllText(file, text);
            return true;
        }
    }
}
