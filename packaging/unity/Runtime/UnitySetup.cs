// Teaches the binding Unity's console, vectors and destroyed objects, before any of the game's code can run a script.
using System.IO;
using UnityEngine;

namespace Cantrip
{
    public static class UnitySetup
    {
        static string UnityFolder => Path.GetDirectoryName(Path.GetFullPath(Application.dataPath));
        static string SettingFile => Path.Combine(UnityFolder, "ProjectSettings", "CantripFolder.txt");

        /// <summary>
        /// The folder that holds cantrip.json: "Cantrip" beside Assets, unless the setting names another.
        /// </summary>
        public static string ProjectFolder => Path.GetFullPath(
            Path.Combine(UnityFolder, File.Exists(SettingFile) ? File.ReadAllText(SettingFile).Trim() : "Cantrip"));

        [RuntimeInitializeOnLoadMethod(RuntimeInitializeLoadType.BeforeSceneLoad)]
        public static void Apply()
        {
            Vector.Map<Vector3>(from => new Vector(from.x, from.y, from.z), to => new Vector3(to.X, to.Y, to.Z));
            PseudocodeHelper.Options.Print = line => Debug.Log(line);
            PseudocodeHelper.Options.Report = Report;
            PseudocodeHelper.Options.IsDestroyed = each => each is Object engineObject && engineObject == null;
        }

        static void Report(Diagnostic problem)
        {
            if (problem.Severity == Severity.Warning)
                Debug.LogWarning(problem.ToString());
            else
                Debug.LogError(problem.ToString());
        }
    }
}
